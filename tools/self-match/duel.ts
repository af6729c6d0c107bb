// Games between two kernels, refereed by the kernel itself, which is many times quicker than `crownhead match`.
import { Position, type Variant } from 'crownhead';
import { deepen } from '../../src/engine/kernel-host/deepen.ts';
import type { Kernel, KernelMove } from '../../src/engine/kernel-host/kernel.ts';
import { NO_LIMITS } from '../../src/engine/searcher.ts';
import { LOGIT } from '../training/samples.ts';
import { pickByChance } from '../training/self-play.ts';

export interface Duellist {
  readonly kernel: Kernel;
  /** For each move. */
  readonly nodes: number;
  /** The time it has searched for, which shows whether equal nodes were fair. */
  usedMs: number;
}

const OPENING_PLIES = 8;
/** Openings are a little lopsided on purpose: level ones are nearly all drawn, and so tell nothing. */
const OPENING_TOLERANCE = LOGIT * 0.75;
/** A game is called once both sides have agreed for so many plies that it is won, or, with kings, that it is level. */
const WON = { score: 6 * LOGIT, plies: 4 };
const LEVEL = { score: LOGIT / 5, plies: 12 };
const MOST_PLIES = 300;

/** Plays one opening from both sides, and gives the first duellist's points in each game. */
export function playPair(variant: Variant, first: Duellist, second: Duellist, random: () => number): number[] {
  const start = Position.start(variant);
  const opening: KernelMove[] = [];
  first.kernel.exports.forget();
  for (let count = first.kernel.setRoot({ position: start }); count > 0 && opening.length < OPENING_PLIES; ) {
    opening.push(pickByChance(first.kernel, count, OPENING_TOLERANCE, random));
    count = first.kernel.play(opening.at(-1)!);
  }
  return [playGame(start, opening, [first, second]), 1 - playGame(start, opening, [second, first])];
}

/** Gives the points of the side that moves first after the opening. */
function playGame(position: Position, opening: readonly KernelMove[], sides: readonly Duellist[]): number {
  const play = (move: KernelMove) => sides.map(({ kernel }) => kernel.play(move))[0]!;
  let moveCount = 0;
  for (const { kernel } of sides) {
    kernel.exports.forget();
    moveCount = kernel.setRoot({ position });
  }
  for (const move of opening) moveCount = play(move);

  const scores: number[] = [];
  const agreed = (plies: number, test: (score: number) => boolean) =>
    scores.length >= plies && scores.slice(-plies).every(test);
  for (let ply = 0; ply < MOST_PLIES; ply++) {
    const mover = sides[ply % 2]!;
    const { kernel, nodes } = mover;
    if (moveCount === 0) return position.variant.goal === 'no-move' ? 1 - (ply % 2) : ply % 2;
    if (kernel.exports.isDrawn()) break;
    const start = performance.now();
    const { score, moves } = deepen(kernel, moveCount, { ...NO_LIMITS, nodes: moveCount > 1 ? nodes : nodes / 8 })
      .lines[0]!;
    mover.usedMs += performance.now() - start;
    scores.push(ply % 2 ? -score : score);
    if (agreed(WON.plies, (each) => each >= WON.score)) return 1;
    if (agreed(WON.plies, (each) => each <= -WON.score)) return 0;
    if (kernel.pieces.kings !== 0n && agreed(LEVEL.plies, (each) => Math.abs(each) <= LEVEL.score)) break;
    moveCount = play(moves[0]!);
  }
  return 0.5;
}
