import type { VariantName } from 'crownhead';
import type { Generation } from './generation.ts';

type Row = readonly [
  positions: number,
  nodes: number,
  window: number,
  draws: number,
  rate: number,
  outlookShare: number,
];

const WIDTH = 128;

/** Early games are poor, so early generations are small. */
const EARLY: readonly Row[] = [
  [3e5, 600, 1, 3e6, 0.004, 0.7],
  [4e5, 600, 2, 5e6, 0.003, 0.7],
  [5e5, 350, 2, 6e6, 0.003, 0.7],
  [8e5, 350, 3, 8e6, 0.003, 0.7],
  [1e6, 250, 3, 10e6, 0.003, 0.6],
  [15e5, 250, 3, 12e6, 0.003, 0.6],
];

const SHORT: readonly Row[] = [
  [3e5, 600, 1, 2e6, 0.004, 0.7],
  [4e5, 250, 2, 4e6, 0.003, 0.6],
  [6e5, 250, 2, 6e6, 0.003, 0.6],
];

const LONG: Partial<Record<VariantName, readonly Row[]>> = {
  english: [
    ...EARLY,
    [15e5, 300, 3, 15e6, 0.002, 0.6],
    [15e5, 300, 3, 20e6, 0.002, 0.6],
    [15e5, 400, 4, 35e6, 0.002, 0.6],
  ],
  russian: [...EARLY, [15e5, 300, 3, 30e6, 0.002, 0.6]],
  international: [
    ...EARLY,
    [2e6, 300, 3, 15e6, 0.002, 0.6],
    [2e6, 300, 3, 20e6, 0.002, 0.6],
    [2e6, 400, 3, 20e6, 0.002, 0.6],
    [15e5, 400, 4, 45e6, 0.002, 0.6],
  ],
};

/** The generations by which a variant's network is trained. */
export function scheduleFor(variant: VariantName): Generation[] {
  return (LONG[variant] ?? SHORT).map(([positions, nodes, window, draws, rate, outlookShare]) => {
    return { positions, nodes, window, draws, rate, outlookShare, width: WIDTH };
  });
}
