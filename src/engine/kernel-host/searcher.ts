import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import {
  NO_LIMITS,
  pliesToEnd,
  type Searcher,
  type SearchLimits,
  type SearchLine,
  type SearchReport,
  type SearchRoot,
} from '../searcher.ts';
import type { KernelAssets } from './assets.ts';
import { deepen, type Iteration, type KernelLine } from './deepen.ts';
import { Kernel } from './kernel.ts';

/** The search of the WebAssembly kernel, for one variant that `kernelCovers`. */
export class KernelSearcher implements Searcher {
  readonly #kernel: Kernel;

  static async create(assets: KernelAssets, variant: Variant, { hashMb = 32 } = {}): Promise<KernelSearcher> {
    const kernel = await Kernel.create(assets.module, variant, hashMb);
    if (assets.weights) kernel.useWeights(assets.weights);
    return new KernelSearcher(kernel);
  }

  private constructor(kernel: Kernel) {
    this.#kernel = kernel;
  }

  /** Plays the endings perfectly from now on. Takes what `loadEndgames` gives; call it once. */
  addEndgames(tables: Uint8Array): void {
    this.#kernel.useEndgames(tables);
  }

  search(root: SearchRoot, limits: SearchLimits, onIteration?: (report: SearchReport) => void): SearchReport {
    const start = performance.now();
    const kernel = this.#kernel;
    const moveCount = kernel.setRoot(root);
    if (kernel.exports.isRootSolved()) {
      const report = this.#lookUp(root, moveCount, limits);
      onIteration?.(report);
      return report;
    }
    const report = ({ lines, depth }: Iteration): SearchReport => ({
      lines: lines.map((line) => this.#translate(root.position, line)),
      depth,
      nodes: kernel.exports.nodes(),
    });
    return report(deepen(kernel, moveCount, limits, onIteration && ((found) => onIteration(report(found))), start));
  }

  clear(): void {
    this.#kernel.exports.forget();
  }

  /** Answers from the endgame tables, and follows each forced line to the end of the game. */
  #lookUp({ position }: SearchRoot, moveCount: number, limits: SearchLimits): SearchReport {
    const kernel = this.#kernel;
    const found = deepen(kernel, moveCount, limits);
    const nodes = kernel.exports.nodes();
    const lines = found.lines.map((line) => {
      const { score, moves } = this.#translate(position, line);
      return { score, exact: true, moves: this.#playOut(position, [...moves], pliesToEnd(score) ?? 0) };
    });
    return { lines, depth: found.depth, nodes };
  }

  #playOut(start: Position, moves: Move[], plies: number): Move[] {
    const kernel = this.#kernel;
    let position = moves.reduce((before, move) => before.play(move), start);
    while (moves.length < plies && position.moves().length > 0) {
      const [best] = deepen(kernel, kernel.setRoot({ position }), NO_LIMITS).lines;
      moves.push(kernel.toMove(position, best!.moves[0]!));
      position = position.play(moves.at(-1)!);
    }
    return moves;
  }

  #translate(start: Position, line: KernelLine): SearchLine {
    const moves: Move[] = [];
    let position = start;
    for (const move of line.moves) {
      moves.push(this.#kernel.toMove(position, move));
      position = position.play(moves.at(-1)!);
    }
    const exact = pliesToEnd(line.score) !== null;
    // Adding 0 turns a negative zero into zero.
    return { moves, exact, score: exact ? line.score : Math.round((100 * line.score) / this.#kernel.manValue) + 0 };
  }
}
