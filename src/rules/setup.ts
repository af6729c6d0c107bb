import { Layout } from './layout.ts';
import { type Piece, SIDES, type Side, type Square } from './piece.ts';
import type { BoardShape, Rules } from './variant.ts';

/** The rules that say how a game starts. */
export type StartRules = BoardShape & Pick<Rules, 'rows' | 'emptyBackRow' | 'firstTurn'>;

/** Pieces on squares and a side to move, under no rules yet: what a FEN holds. */
export interface Setup {
  /** The side to move. */
  readonly turn: Side;
  /** Every piece by its square. */
  readonly pieces: ReadonlyMap<Square, Piece>;
  /** For Frisian's limit: the plain moves in a row that the king on a square has just made. */
  readonly kingMoves?: ReadonlyMap<Square, number>;
}

/** The men as a game starts. */
export function startSetup(rules: StartRules): Setup {
  const layout = Layout.of(rules);
  const pieces = new Map<Square, Piece>();
  for (let square = 1; square <= layout.count; square++) {
    for (const side of SIDES) {
      const row = layout.advance(square, side) - Number(rules.emptyBackRow);
      if (row >= 1 && row <= rules.rows) pieces.set(square, { side, isKing: false });
    }
  }
  return { turn: rules.firstTurn, pieces };
}

/** The same rules on another board, with fewer rows of men if the sides would start under two rows apart. */
export function withSize<R extends StartRules>(rules: R, size: number): R {
  const fitting = Math.floor(size / 2) - 1 - Number(rules.emptyBackRow);
  return size === rules.size ? rules : { ...rules, size, rows: Math.max(1, Math.min(rules.rows, fitting)) };
}
