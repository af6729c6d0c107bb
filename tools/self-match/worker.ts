import { readFileSync } from 'node:fs';
import { getVariant, seededRandom, type Variant } from 'crownhead';
import { TECHNIQUES } from '../../src/engine/kernel-host/techniques.ts';
import { serve } from '../pool.ts';
import { createKernel } from '../training/kernel.ts';
import { type Duellist, evenOutTime, playPair } from './duel.ts';

/** How one side differs from the engine as it is shipped. */
export interface Entrant {
  /** A weights file, or `simple` for the evaluation that needs none. */
  readonly weights?: string | undefined;
  readonly without: readonly string[];
  readonly nodes: number;
}

let variant: Variant;
let sides: Duellist[];

async function duellist({ weights, without, nodes }: Entrant): Promise<Duellist> {
  const kernel = await createKernel(variant, weights === 'simple' ? null : weights ? readFileSync(weights) : undefined);
  kernel.exports.disableTechniques(without.reduce((flags, name) => flags | (1 << TECHNIQUES.indexOf(name)), 0));
  return { kernel, nodes, used: { nodes: 0, ms: 0 } };
}

const umpire = {
  async start(name: string, entrants: readonly Entrant[]): Promise<void> {
    variant = getVariant(name);
    sides = await Promise.all(entrants.map(duellist));
  },

  playPair(seed: number, equalTime: boolean): number[] {
    if (equalTime) evenOutTime(sides[0]!, sides[1]!);
    return playPair(variant, sides[0]!, sides[1]!, seededRandom(seed));
  },

  usedMs: (side: number): number => sides[side]!.used.ms,
};

export type Umpire = typeof umpire;
serve(umpire);
