import type { Game } from '../game/game.ts';
import { NO_LIMITS, type SearchLimits } from './searcher.ts';
import { checkNumber, checkWhole } from './settings.ts';

/** The mover's clock. */
export interface TimeLeft {
  /** The time on it now. */
  readonly remainingMs: number;
  /** What is added after each move. */
  readonly incrementMs?: number | undefined;
  /** The moves to make before more time is given. Without it, the time must last the game. */
  readonly movesToGo?: number | undefined;
}

/** When a search stops: at the first limit reached. With none, it follows the game's clock or takes a second. */
export interface Limits {
  /** Infinity searches until it is stopped, or until the position is solved. */
  readonly timeMs?: number | undefined;
  /** In plies. */
  readonly depth?: number | undefined;
  /** Positions to look at. Unlike time, this gives the same answer on every machine. */
  readonly nodes?: number | undefined;
  /** The engine takes a fitting share of this time. */
  readonly clock?: TimeLeft | undefined;
}

/** With the loading of a worker and its weights, still well within two seconds. */
export const DEFAULT_TIME_MS = 1000;
const EXPECTED_MOVES = 25;
/** Kept back for messages, and for a page that is busy drawing. */
const RESERVE_MS = 50;
const FORCED_MOVE_MS = 10;

/** Checks the limits, and turns a clock into time for this move. */
export function searchLimits(limits: Limits, lines: number, isForced: boolean): SearchLimits {
  const { depth = Infinity, nodes = Infinity, clock } = limits;
  checkLimits(limits);
  checkWhole('lines', lines, 1);
  const share = clock ? shareOf(clock, isForced) : NO_LIMITS;
  const timeMs = Math.min(share.timeMs, limits.timeMs ?? (hasLimit(limits) ? Infinity : DEFAULT_TIME_MS));
  return { timeMs, targetMs: share.targetMs, depth, nodes, lines };
}

/** Throws an `EngineError` for a time, depth or count of nodes that is no limit at all. */
export function checkLimits({ timeMs, depth, nodes }: Limits): void {
  checkNumber('timeMs', timeMs, 0);
  checkWhole('depth', depth, 1);
  checkWhole('nodes', nodes, 1);
}

/** Whether any limit is given. */
export function hasLimit({ timeMs, depth, nodes, clock }: Limits): boolean {
  return [timeMs, depth, nodes, clock].some((limit) => limit !== undefined);
}

/** The clock of the side to move, if the game is timed. */
export function timeLeftIn({ clock, position }: Game): TimeLeft | undefined {
  if (!clock.control) return undefined;
  return { remainingMs: clock.remainingMs(position.turn), incrementMs: clock.control.incrementMs };
}

function shareOf(clock: TimeLeft, isForced: boolean): Pick<SearchLimits, 'timeMs' | 'targetMs'> {
  const { remainingMs, incrementMs = 0, movesToGo = EXPECTED_MOVES } = clock;
  checkNumber('clock.remainingMs', remainingMs ?? Number.NaN, 0);
  checkNumber('clock.incrementMs', incrementMs, 0);
  checkWhole('clock.movesToGo', movesToGo, 1);
  const usableMs = Math.max(remainingMs - RESERVE_MS, remainingMs / 10);
  const mostMs = usableMs * (movesToGo === 1 ? 0.9 : 0.5);
  const targetMs = Math.min(usableMs / movesToGo + 0.8 * incrementMs, mostMs, isForced ? FORCED_MOVE_MS : Infinity);
  return { targetMs, timeMs: Math.min(3 * targetMs, mostMs) };
}
