import type { Cell } from '../rules/layout.ts';
import type { Move } from '../rules/move.ts';
import type { Square } from '../rules/piece.ts';

/** What the board needs to know of a legal move. A `Move` from the rules has all of it. */
export type BoardMove = Pick<Move, 'from' | 'to'> & Partial<Move>;

/** A move that a person entered. A light square has a cell but no number. */
export interface MoveDetail<M extends BoardMove = Move> {
  /** The number of the square that the piece leaves, if it has one. */
  readonly from: Square | undefined;
  /** The number of the square where it ends, if it has one. */
  readonly to: Square | undefined;
  /** The cell that the piece leaves. */
  readonly fromCell: Cell;
  /** The cell where it ends. */
  readonly toCell: Cell;
  /** The chosen element of `moves`; undefined in free placement. */
  readonly move: M | undefined;
}

/** An attempt that fits none of `moves`. Without `to`, the piece has no move or was put on an unplayable square. */
export interface IllegalDetail {
  /** The square of the piece. */
  readonly from: Square;
  /** Where it was to end. */
  readonly to?: Square;
  /** The landing squares, `to` last, if there were several. */
  readonly path?: readonly Square[];
}

/** A square, playable or not. */
export interface SquareDetail {
  /** Its row and column. */
  readonly cell: Cell;
  /** Its number, if it is playable. */
  readonly square: Square | undefined;
}

/** A move entered ahead of its turn. */
export interface Premove {
  /** The square of the piece. */
  readonly from: Square;
  /** Where it is to end. */
  readonly to: Square;
}

/** The board's own events. All but `error` bubble. */
export interface BoardEvents {
  /** A person entered a move. Unless it is cancelled, the board shows it and empties `moves`. */
  move: CustomEvent<MoveDetail>;
  /** A person tried a move that is not in `moves`. */
  illegal: CustomEvent<IllegalDetail>;
  /** A square was clicked, or chosen by key. Cancel it to keep the board from acting on it. */
  square: CustomEvent<SquareDetail>;
  /** The piece on this square was dropped off the board. It goes back unless a listener takes it. */
  dropoff: CustomEvent<SquareDetail>;
  /** An attribute was refused. Unless it is cancelled, the error goes to the console. */
  error: ErrorEvent;
}
