// What a worker is given besides its own code. The page loads it, where a bundler can see what is imported.

import { startTimer } from '../../game/timer.ts';
import { messageOf } from '../../rules/errors.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { type KernelAssets, kernelCovers, loadEndgames, loadKernelAssets } from '../kernel-host/assets.ts';
import type { SearchLimits } from '../searcher.ts';

const PIECES_IN_THE_TABLES = 4;

let endgames: Uint8Array | undefined;
let loadingEndgames: Promise<void> | undefined;

/** The kernel for a variant, or null if the search for any rules must play it. */
export async function kernelFor(variant: Variant): Promise<KernelAssets | null> {
  try {
    return kernelCovers(variant) ? await loadKernelAssets(variant) : null;
  } catch (error) {
    // As where a page forbids WebAssembly, or the browser's has no SIMD. A weaker opponent is better than none.
    console.warn(`Crownhead plays with its slower search, as its kernel did not load: ${messageOf(error)}`);
    return null;
  }
}

/** The English endgame tables, if they are here within some time. Otherwise they go on loading for a later search. */
export async function endgamesWithin(ms: number): Promise<Uint8Array | undefined> {
  loadingEndgames ??= loadEndgames().then(
    (tables) => {
      endgames = tables;
    },
    // The search can do without, and the next one tries again.
    () => {
      loadingEndgames = undefined;
    },
  );
  if (endgames || ms === 0) return endgames;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeUp = new Promise<void>((resolve) => {
    timer = startTimer(resolve, ms);
  });
  await Promise.race([loadingEndgames, timeUp]);
  clearTimeout(timer);
  return endgames;
}

/** A position in the tables is always looked up. A search by depth or nodes waits a while too, so that it repeats. */
export function waitForEndgamesMs({ pieces }: Position, { timeMs, depth, nodes }: SearchLimits): number {
  if (pieces.size <= PIECES_IN_THE_TABLES) return Infinity;
  return Math.min(depth, nodes) < Infinity ? timeMs / 2 : 0;
}
