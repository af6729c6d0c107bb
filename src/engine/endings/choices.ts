// The moves of the kernel's root as the tables see them, and the lines that follow from those.
import type { KernelLine } from '../kernel-host/deepen.ts';
import type { Kernel, KernelMove } from '../kernel-host/kernel.ts';
import { WIN_SCORE } from '../searcher.ts';

export interface Choice {
  readonly move: KernelMove;
  /** Its place in the kernel's list. */
  readonly index: number;
  /** 0 for a draw. Where the tables lack distances, all wins or losses have the same bound. */
  readonly score: number;
  /** Grows with the plies to a move that cannot be undone, as far as they are measured. It is 0 for such a move. */
  readonly wait: number;
}

export interface TableLine extends KernelLine {
  /** A move limit or a repetition draws the game along it. */
  readonly isCutShort: boolean;
}

/** As in kernel/endings/. */
const NO_FORM = -1;
const UNSOLVED = WIN_SCORE + 1;
const NOT_MEASURED = 256;
/** With a game's history, a line has to fit the kernel's run of positions. */
const LONGEST_LINE = 128;

/** Null unless the root is in the tables, and so are all the positions that its moves lead to. */
export function choicesAt(kernel: Kernel): Choice[] | null {
  const { exports } = kernel;
  if (exports.rootForm() === NO_FORM) return null;
  const choices = kernel
    .readMoves(exports.moveAddress(0), exports.listMoves())
    .map((move, index) => ({ move, index, score: exports.moveScore(index), wait: exports.progressRank(index) }));
  return choices.some(({ score }) => score === UNSOLVED) ? null : choices;
}

/** Puts the quickest win or the longest defence first. */
export function quickest(a: Choice, b: Choice): number {
  return b.score - a.score;
}

/** Puts the best result first, and then the winner's nearest progress or the loser's furthest. */
export function byProgress(a: Choice, b: Choice): number {
  return Math.sign(b.score) - Math.sign(a.score) || Math.sign(a.score) * (a.wait - b.wait);
}

/** A move and the best play after it: to the end if `quickest`, or as far as progress is measured. A draw has none. */
export function playOut(kernel: Kernel, first: Choice, order: typeof quickest): TableLine {
  const moves: KernelMove[] = [];
  let isCutShort = false;
  for (let choice: Choice | undefined = first; choice; ) {
    moves.push(choice.move);
    const isOver: boolean = kernel.play(choice.move) === 0;
    isCutShort ||= !isOver && kernel.exports.isDrawn() !== 0;
    const isKnown: boolean = order === quickest || (choice.wait > 0 && choice.wait < NOT_MEASURED);
    const goesOn: boolean = !isOver && isKnown && first.score !== 0 && moves.length < LONGEST_LINE;
    choice = goesOn ? choicesAt(kernel)?.sort(order)[0] : undefined;
  }
  kernel.exports.takeBack(moves.length);
  return { score: first.score, moves, isCutShort };
}
