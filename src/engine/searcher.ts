import type { DrawCountdown } from '../game/draws.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';

/** A position, with as much of its past as the draw rules look at. */
export interface SearchRoot {
  /** It has at least one legal move. */
  readonly position: Position;
  /** The positions before it that could come again, oldest first: those since the last move that cannot be undone. */
  readonly history: readonly Position[];
  /** The move limit that is nearest to drawing the game, or null if none applies. */
  readonly countdown: DrawCountdown | null;
}

/** When to stop, and what to report. The first limit reached ends the search, and Infinity is no limit. */
export interface SearchLimits {
  /** The most time to take. Meant for a fixed time a move when `targetMs` is Infinity, so use nearly all of it. */
  readonly timeMs: number;
  /** The time that a clock allows for an ordinary move: take less for an obvious one, and more for a hard one. */
  readonly targetMs: number;
  /** In plies, before captures are resolved. */
  readonly depth: number;
  readonly nodes: number;
  /** How many of the best moves get a line and a true score of their own. It may exceed the legal moves. */
  readonly lines: number;
}

/** What a move is worth to the side that plays it. */
export interface Evaluation {
  /** Hundredths of a man. A forced win is `WIN_SCORE` less its distance in plies, and a forced loss the negative. */
  readonly score: number;
  /** The score is proved rather than estimated: a forced win or loss, or a draw in a solved ending. */
  readonly exact: boolean;
}

/** A move, and the play that is expected to follow it. */
export interface SearchLine extends Evaluation {
  /** Legal moves in turn from the root. There is at least one. */
  readonly moves: readonly Move[];
}

/** What a search has found so far. */
export interface SearchReport {
  /** Best first, and never empty: however tight the limits, the first ply is searched. */
  readonly lines: readonly SearchLine[];
  readonly depth: number;
  readonly nodes: number;
}

/** A search that holds its thread until it is done. With no time limit, the same calls give the same results. */
export interface Searcher {
  /** Calls `onIteration` each time a depth is finished. A position with one legal move is searched like any other. */
  search(root: SearchRoot, limits: SearchLimits, onIteration?: (report: SearchReport) => void): SearchReport;
  /** Forgets all that earlier searches learned. */
  clear(): void;
}

/** The score of a game that is already won. */
export const WIN_SCORE = 30_000;

/** Scores from here up are forced wins. Estimates stay below it. */
export const FORCED_SCORE = WIN_SCORE - 1000;

/** Limits that stop nothing, to spread others over. */
export const NO_LIMITS: SearchLimits = Object.freeze({
  timeMs: Infinity,
  targetMs: Infinity,
  depth: Infinity,
  nodes: Infinity,
  lines: 1,
});

/** The plies until the game ends by force, whoever wins it, or null if the score is not a forced win or loss. */
export function pliesToEnd(score: number): number | null {
  return Math.abs(score) >= FORCED_SCORE ? WIN_SCORE - Math.abs(score) : null;
}
