// One game of the kernel against itself, turned into training positions.
import { Position, type Variant } from 'crownhead';
import { deepen } from '../../src/engine/kernel-host/deepen.ts';
import type { Kernel, KernelMove } from '../../src/engine/kernel-host/kernel.ts';
import { finish, NO_LIMITS } from '../../src/engine/searcher.ts';
import { Adjudicator } from './adjudicator.ts';
import { LOGIT, pointsFor, type Sample } from './samples.ts';

/** How much of a position's outlook comes from the next one's, rather than from its own score: TD(λ). */
const LAMBDA = 0.92;
const OPENING_PLIES = 12;
/** How often a later move is picked by chance, so that games leave the paths that the network already knows. */
const EXPLORATION = 0.025;
const MOST_PLIES = 300;
/** Only a search among solved positions gets this deep, and it learns nothing by going on. */
const MOST_DEPTH = 20;

interface Ply extends Omit<Sample, 'outlook'> {
  readonly isQuiet: boolean;
  /** The move was picked by chance, so what followed says nothing of this position. */
  readonly explored: boolean;
}

/** A capture with no alternative is neither searched nor learned from. */
const FORCED = null;

export function selfPlay(kernel: Kernel, variant: Variant, nodes: number, random: () => number): Sample[] {
  const { exports } = kernel;
  const start = Position.start(variant);
  // Most games stay near level, and a few allow any blunder.
  const tolerance = LOGIT * (0.5 + 8 * random() ** 4);
  const openingPlies = 3 + Math.floor(random() * OPENING_PLIES);
  const adjudicator = new Adjudicator(random);
  const plies: (Ply | typeof FORCED)[] = [];
  let moveCount = kernel.setRoot({ position: start });

  for (let ply = 0; ply < MOST_PLIES && moveCount > 0 && !exports.isDrawn(); ply++) {
    const explored = moveCount > 1 && (ply < openingPlies || random() < EXPLORATION);
    if (moveCount === 1 && kernel.readMoves(exports.moveAddress(0), 1)[0]!.captured !== 0n) {
      plies.push(FORCED);
    } else if (ply >= openingPlies) {
      const { own, enemy, kings } = kernel.pieces;
      const limits = { ...NO_LIMITS, depth: MOST_DEPTH, nodes: nodes * adjudicator.enter(kings !== 0n) };
      const { score, moves } = finish(deepen(kernel, moveCount, limits)).lines[0]!;
      const side = (ply + Number(start.turn === 'black')) % 2;
      plies.push({ own, enemy, kings, side, score, isQuiet: moves[0]!.captured === 0n, explored });
      const points = adjudicator.judge(score);
      if (points !== null) return samplesOf(plies, 1 - points);
    }
    if (explored) {
      moveCount = kernel.play(pickByChance(kernel, moveCount, tolerance, random));
    } else {
      exports.playMove(0);
      moveCount = exports.listMoves();
    }
  }
  return samplesOf(plies, moveCount > 0 ? 0.5 : Number(variant.goal === 'no-move'));
}

/** Any move that a glance finds to be within `tolerance` of the best. */
export function pickByChance(kernel: Kernel, moveCount: number, tolerance: number, random: () => number): KernelMove {
  const { lines } = finish(deepen(kernel, moveCount, { ...NO_LIMITS, depth: 2, lines: moveCount, nodes: 2000 }));
  const playable = lines.filter(({ score }) => score >= lines[0]!.score - tolerance);
  return playable[Math.floor(random() * playable.length)]!.moves[0]!;
}

/** Works back from `points`, which are those of the side to move after the last ply. */
function samplesOf(plies: readonly (Ply | typeof FORCED)[], points: number): Sample[] {
  const samples: Sample[] = [];
  let outlook = points;
  for (const ply of plies.toReversed()) {
    outlook = 1 - outlook;
    if (ply === FORCED) continue;
    const { own, enemy, kings, side, score } = ply;
    const weight = ply.explored ? 0 : LAMBDA;
    outlook = weight * outlook + (1 - weight) * pointsFor(score);
    if (ply.isQuiet) samples.push({ own, enemy, kings, side, score, outlook });
  }
  return samples;
}
