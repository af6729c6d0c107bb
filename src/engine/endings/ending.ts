// Chooses among the moves of a position that is in the tables. They say what each is worth, but not always which will
// get anywhere before a move limit draws the game.
import { type DeepenOptions, deepen, type Iteration, type KernelLine } from '../kernel-host/deepen.ts';
import type { Kernel } from '../kernel-host/kernel.ts';
import { type Pausable, pliesToEnd, type SearchLimits, type SearchRoot, UNSUPERVISED } from '../searcher.ts';
import { byProgress, type Choice, choicesAt, playOut, quickest, type TableLine } from './choices.ts';
import { FORMS } from './table-file.ts';

/** As numbered in kernel/endings/probe.ts. */
const PROBING = Object.freeze({ atOnce: 0, atLeaves: 1, never: 2 });
/** The result is known, so even a search with no limit ends: after looking for a win's end, or a draw's best try. */
const MOST_NODES = { decided: 1_000_000, drawn: 100_000 };
/** Of a move's time, the most that goes on measuring progress. What is left undone is taken up at the next move. */
const MEASURING_SHARE = 0.8;

type EndingOptions = DeepenOptions & { readonly start: number; readonly root: SearchRoot };

/** One search of a root whose every move the tables know. */
export class Ending {
  readonly #kernel: Kernel;
  readonly #limits: SearchLimits;
  readonly #options: EndingOptions;
  /** The result of the best move: 1, 0 or -1. */
  readonly #sign: number;

  /** Null unless the kernel's root is such a position. */
  static at(kernel: Kernel, limits: SearchLimits, options: EndingOptions): Ending | null {
    const choices = choicesAt(kernel);
    return choices && new Ending(kernel, limits, options, choices);
  }

  private constructor(kernel: Kernel, limits: SearchLimits, options: EndingOptions, all: Choice[]) {
    this.#kernel = kernel;
    this.#limits = limits;
    this.#options = options;
    this.#sign = Math.sign(Math.max(...all.map(({ score }) => score)));
  }

  *search(): Pausable<Iteration> {
    const { exports } = this.#kernel;
    exports.resetNodes();
    const hasDistances = exports.rootForm() === FORMS.distances;
    if (this.#sign === 0) return yield* this.#draw(hasDistances);
    const { lines, depth } = hasDistances ? yield* this.#byDistance() : yield* this.#byResult();
    return { lines: lines.slice(0, this.#limits.lines), depth };
  }

  /** All draws are alike to the tables, so a search without them picks one that a fallible opponent will find hard. */
  *#draw(hasDistances: boolean): Pausable<Iteration> {
    const kernel = this.#kernel;
    const choices = choicesAt(kernel)!;
    const draws = choices.filter(({ score }) => score === 0);
    const count = Math.min(this.#limits.lines, draws.length);
    const { lines, depth } = yield* this.#deepen(draws, count, PROBING.never, MOST_NODES.drawn);
    const losses = choices
      .filter(({ score }) => score < 0)
      .sort(quickest)
      .slice(0, this.#limits.lines - count)
      .map((choice) => playOut(kernel, choice, hasDistances ? quickest : byProgress));
    return { lines: [...lines.map(({ moves }) => ({ score: 0, moves: moves.slice(0, 1) })), ...losses], depth };
  }

  /** The quickest win or the longest defence, unless the rules would cut that line short and not another. */
  *#byDistance(): Pausable<Iteration> {
    const kernel = this.#kernel;
    const setback = ({ score, isCutShort }: TableLine) => Math.sign(score) * (Number(isCutShort) / 2 - 1);
    const lines = choicesAt(kernel)!
      .map((choice) => playOut(kernel, choice, quickest))
      .sort((a, b) => setback(a) - setback(b) || b.score - a.score);
    const { root } = this.#options;
    const endsInTime =
      !lines[0]!.isCutShort && root.countdowns.every(({ pliesLeft }) => pliesLeft >= lines[0]!.moves.length);
    if (this.#sign < 0 || endsInTime) return { lines, depth: 1 };

    // The defender may leave the longest line for one that puts off progress longer, so a move must be safe from both.
    yield* this.#measure();
    const safe = choicesAt(kernel)!
      .filter(({ score }) => score > 0)
      .sort((a, b) => byProgress(a, b) || quickest(a, b))
      .map((choice) => playOut(kernel, choice, byProgress))
      .filter(({ isCutShort }) => !isCutShort);
    const quick = lines.find((line) => !line.isCutShort && safe.some(({ moves }) => same(moves, line)));
    // Going by the one measure and then by the other can lead in a circle.
    const sure = quick && !hasRepeated(root) ? quick : safe[0];
    if (!sure) return { lines, depth: 1 };
    return { lines: [sure, ...lines.filter(({ moves }) => !same(moves, sure))], depth: 1 };
  }

  /** An end that a search can find, within the move limits; failing that, the way to a move that cannot be undone. */
  *#byResult(): Pausable<Iteration> {
    const kernel = this.#kernel;
    yield* this.#measure();
    const choices = choicesAt(kernel)!.sort(byProgress);
    const best = choices.filter(({ score }) => Math.sign(score) === this.#sign);
    // The result is known already, and the search for its end may take seconds.
    this.#options.onIteration?.({
      lines: choices.slice(0, this.#limits.lines).map((choice) => playOut(kernel, choice, byProgress)),
      depth: 1,
    });
    const kept = this.#limits.lines > best.length ? choices : best;
    const found = yield* this.#deepen(kept, kept.length, PROBING.atLeaves, MOST_NODES.decided);

    const judged = kept.map((choice) => {
      const line = found.lines.find((each) => same([choice.move], each))!;
      const isEnd = choice.score !== 0 && isTrueDistance(line.score, choice.score);
      // The winner likes a known end best, and a draw by the rules least. The loser likes the reverse.
      const promise = Math.sign(choice.score) * (isEnd ? 3 : line.score === 0 ? 1 : 2);
      return { choice, line, isEnd, promise };
    });
    judged.sort(
      (a, b) => b.promise - a.promise || (a.isEnd ? 0 : byProgress(a.choice, b.choice)) || b.line.score - a.line.score,
    );
    const lines = judged
      .slice(0, this.#limits.lines)
      .map(({ choice, line, isEnd }) => (isEnd ? line : playOut(kernel, choice, byProgress)));
    return { lines, depth: found.depth };
  }

  *#measure(): Pausable<void> {
    const { supervisor = UNSUPERVISED, start } = this.#options;
    const deadline = start + MEASURING_SHARE * Math.min(this.#limits.timeMs, this.#limits.targetMs);
    while (!this.#kernel.exports.measureProgress() && !supervisor.isStopped) {
      const now = performance.now();
      if (now >= deadline) return;
      if (now >= supervisor.pauseAt) yield;
    }
  }

  /** Searches only some of the root's moves. */
  *#deepen(kept: readonly Choice[], lines: number, probing: number, mostNodes: number): Pausable<Iteration> {
    const kernel = this.#kernel;
    const { exports } = kernel;
    for (let index = exports.listMoves() - 1; index >= 0; index--) {
      if (!kept.some((choice) => choice.index === index)) exports.dropMove(index);
    }
    const limits = { ...this.#limits, lines, nodes: Math.min(this.#limits.nodes, mostNodes) };
    exports.setProbing(probing);
    // Its own depths are not reported, as their scores are not yet held against the tables.
    const found = yield* deepen(kernel, kept.length, limits, { ...this.#options, onIteration: undefined });
    exports.setProbing(PROBING.atOnce);
    return found;
  }
}

/** Whether a search found the end of a win or loss that the tables only put a bound on. Bounds differ in parity. */
function isTrueDistance(found: number, bound: number): boolean {
  return pliesToEnd(found) !== null && Math.abs(found) > Math.abs(bound) && (found - bound) % 2 !== 0;
}

function same([move]: KernelLine['moves'], { moves: [other] }: KernelLine): boolean {
  return move!.code === other!.code && move!.captured === other!.captured;
}

function hasRepeated({ history, position }: SearchRoot): boolean {
  return new Set([...history, position].map(({ fen }) => fen)).size <= history.length;
}
