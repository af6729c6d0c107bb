import { getVariant, seededRandom, type Variant } from 'crownhead';
import { slicesIn } from '../../src/engine/endings/sources.ts';
import type { Kernel } from '../../src/engine/kernel-host/kernel.ts';
import { serve } from '../pool.ts';
import { createKernel } from './kernel.ts';
import { encodeSamples, type Sample } from './samples.ts';
import { selfPlay } from './self-play.ts';

let variant: Variant;
let kernel: Kernel;

const generator = {
  async start(name: string, weights: Uint8Array | null, tables?: string): Promise<void> {
    variant = getVariant(name);
    kernel = await createKernel(variant, weights);
    if (tables) for await (const slice of slicesIn(tables, variant)) kernel.addSlice(slice);
  },

  /** Plays games until they have given `count` positions. The same seed gives the same ones. */
  play(seed: number, count: number, nodes: number): Uint8Array {
    const random = seededRandom(seed);
    const samples: Sample[] = [];
    kernel.forget();
    while (samples.length < count) samples.push(...selfPlay(kernel, variant, nodes, random));
    return encodeSamples(samples.slice(0, count));
  },
};

export type Generator = typeof generator;
serve(generator);
