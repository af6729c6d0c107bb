import type { VariantName } from 'crownhead';
import type { Generation } from './generation.ts';

type Row = readonly [positions: number, nodes: number, window: number, draws: number, width: number, rate: number];

const SHORT: readonly Row[] = [
  [3e5, 600, 1, 3e6, 128, 0.004],
  [4e5, 600, 2, 5e6, 128, 0.003],
  [5e5, 350, 2, 6e6, 128, 0.003],
];

const SCHEDULES: Partial<Record<VariantName, readonly Row[]>> = {};

/** The generations by which a variant's shipped network was trained, or a few short ones for a variant without. */
export function scheduleFor(variant: VariantName): Generation[] {
  return (SCHEDULES[variant] ?? SHORT).map(([positions, nodes, window, draws, width, rate]) => ({
    positions,
    nodes,
    window,
    draws,
    width,
    rate,
    outlookShare: 0.7,
  }));
}
