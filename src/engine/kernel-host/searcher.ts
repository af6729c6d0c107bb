import type { Variant } from '../../rules/variant.ts';
import { Ending } from '../endings/ending.ts';
import type { Material } from '../endings/material.ts';
import { FORMS, type Slice } from '../endings/table-file.ts';
import {
  type Pausable,
  pliesToEnd,
  type Searcher,
  type SearchLimits,
  type SearchLine,
  type SearchReport,
  type SearchRoot,
  UNSUPERVISED,
} from '../searcher.ts';
import type { KernelAssets } from './assets.ts';
import { deepen, type Iteration, type KernelLine } from './deepen.ts';
import type { HashTable } from './hash-table.ts';
import { Kernel } from './kernel.ts';

/** The search of the WebAssembly kernel, for one variant that `kernelCovers`. */
export class KernelSearcher implements Searcher {
  readonly #kernel: Kernel;
  readonly #variant: Variant;
  readonly #withDistances = new Set<Material>();

  /** `hash` is a hash table, or the megabytes of a new one. */
  static async create(assets: KernelAssets, variant: Variant, hash: HashTable | number = 1): Promise<KernelSearcher> {
    const kernel = await Kernel.create(assets.module, variant, hash);
    if (assets.weights) kernel.useWeights(assets.weights);
    return new KernelSearcher(kernel, variant);
  }

  private constructor(kernel: Kernel, variant: Variant) {
    this.#variant = variant;
    this.#kernel = kernel;
  }

  /** Knows some endings from now on. */
  addSlices(slices: readonly Slice[]): void {
    for (const slice of slices) {
      // Distances count on through the slices that follow, so none of those may be replaced by bare results.
      if (this.#withDistances.has(slice.material)) continue;
      if (slice.form === FORMS.distances) this.#withDistances.add(slice.material);
      this.#kernel.addSlice(slice);
    }
  }

  *search(root: SearchRoot, limits: SearchLimits, supervisor = UNSUPERVISED): Pausable<SearchReport> {
    const { onIteration } = supervisor;
    const start = performance.now();
    const kernel = this.#kernel;
    const moveCount = kernel.setRoot(root);
    const relay = onIteration && ((found: Iteration): void => onIteration(report(found)));
    const options = { supervisor, onIteration: relay, start };
    const ending = Ending.at(kernel, limits, { ...options, root });
    const report = ({ lines, depth }: Iteration): SearchReport => ({
      lines: lines.map((line) => this.#translate(line, ending !== null)),
      depth,
      // Each move of an ending is looked up, even if none is searched.
      nodes: Math.max(kernel.exports.nodes(), ending ? moveCount : 0),
    });
    if (!ending) return report(yield* deepen(kernel, moveCount, limits, options));
    const found = yield* ending.search();
    relay?.(found);
    return report(found);
  }

  clear(): void {
    this.#kernel.forget();
  }

  #translate({ moves: own, score }: KernelLine, isSolved: boolean): SearchLine {
    const moves = own.map((move) => this.#kernel.effectOf(move));
    if (pliesToEnd(score) !== null) {
      return { moves, score, exact: true, ...(isBound(score, this.#variant) && { distanceIsBound: true }) };
    }
    // Adding 0 turns a negative zero into zero.
    return { moves, exact: isSolved, score: Math.round((100 * score) / this.#kernel.manValue) + 0 };
  }
}

/** The last move is always the winner's, or else always the loser's. A bound has the other parity. */
function isBound(score: number, { goal }: Variant): boolean {
  const moverMovesLast = score > 0 === (goal !== 'no-move');
  return pliesToEnd(score)! % 2 !== Number(moverMovesLast);
}
