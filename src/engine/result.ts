import { LimitError, withBudget } from '../rules/budget.ts';
import { coded } from '../rules/errors.ts';
import { type Move, type MoveEffect, sameMove } from '../rules/move.ts';
import type { Outcome } from '../rules/outcome.ts';
import type { Side } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import * as faults from './generated/faults.ts';
import { type Evaluation, pliesToEnd, type SearchReport, WIN_SCORE } from './searcher.ts';

/** A move that the engine considered, and what it expects to follow. */
export interface Candidate extends Evaluation {
  /** The first move of `line`. */
  readonly move: Move;
  /** The move, and then the best play by both sides. */
  readonly line: readonly Move[];
}

/** What a search found. Scores are for the side to move. */
export interface SearchResult extends Evaluation {
  /** The best move, or null if the game is over. */
  readonly move: Move | null;
  /** The best move, and then the best play by both sides. */
  readonly line: readonly Move[];
  /** As many of the best moves as were asked for, best first. */
  readonly lines: readonly Candidate[];
  /** The plies searched in full. */
  readonly depth: number;
  /** The positions looked at. */
  readonly nodes: number;
  /** How long the search took. */
  readonly timeMs: number;
  /** Present if the opening book gave the answer, and nothing was searched. */
  readonly fromBook?: true;
}

/** The share of a game's budget for listing the moves of one position in a line: about a millisecond. */
const LISTING_BUDGET = 0.001;

/** A searcher's report as users get it. */
export function resultOf({ lines, depth, nodes }: SearchReport, start: Position, timeMs: number): SearchResult {
  const candidates = lines.map(({ moves, ...evaluation }) => {
    const line = legalLine(start, moves);
    return { move: line[0]!, ...evaluation, line };
  });
  return { ...candidates[0]!, lines: candidates, depth, nodes, timeMs };
}

/** The legal moves that have these effects, played in turn. It ends early at a position with very many captures. */
export function legalLine(start: Position, effects: readonly MoveEffect[]): Move[] {
  const line: Move[] = [];
  let position = start;
  for (const effect of effects) {
    if (line.length > 0 && !listsQuickly(position)) break;
    const move = position.moves().find((legal) => sameMove(legal, effect));
    if (!move) throw coded(Error, faults.kernelMoveIllegal({ from: effect.from, to: effect.to, fen: position.fen }));
    line.push(move);
    position = position.play(move);
  }
  return line;
}

function listsQuickly(position: Position): boolean {
  try {
    withBudget(LISTING_BUDGET, () => position.moves());
    return true;
  } catch (error) {
    if (error instanceof LimitError) return false;
    throw error;
  }
}

/** The result where the game is over. */
export function finalResult({ winner }: Outcome, turn: Side): SearchResult {
  const score = winner === null ? 0 : winner === turn ? WIN_SCORE : -WIN_SCORE;
  return { move: null, score, exact: true, line: [], lines: [], depth: 0, nodes: 0, timeMs: 0 };
}

/** A score for the side to move, as another side or the same one sees it. */
export function scoreFor(side: Side, score: number, turn: Side): number {
  return side === turn ? score : 0 - score;
}

/** A score on a scale from -1 (lost) through 0 (level) to 1 (won), as for a bar or a graph. One man up is near 0.6. */
export function advantage(score: number): number {
  return Math.tanh(score / 150);
}

/**
 * A score as short text: `+0.35` in men, `#7` for a win in seven moves, `#-7` for such a loss, `≤#7` where it may be
 * quicker, `=` for a proved draw.
 */
export function formatScore({ score, exact, distanceIsBound }: Evaluation): string {
  const plies = pliesToEnd(score);
  if (plies !== null) return `${distanceIsBound ? '≤' : ''}#${score < 0 ? '-' : ''}${Math.ceil(plies / 2)}`;
  return exact ? '=' : `${score > 0 ? '+' : ''}${(score / 100).toFixed(2)}`;
}

/** Moves played in turn from a position, each as text. */
export function notateLine(position: Position, line: readonly Move[]): string[] {
  return mapLine(position, line, (before, move) => before.notate(move));
}

/** Describes each move of a line in the position where it is played. */
export function mapLine<T>(start: Position, line: readonly Move[], describe: (before: Position, move: Move) => T): T[] {
  let position = start;
  return line.map((move) => {
    const before = position;
    position = position.play(move);
    return describe(before, move);
  });
}
