/** One of the two players. English and casual checkers show White as Red. */
export type Side = 'black' | 'white';

/** A square's number in the variant's standard numbering, from 1. */
export type Square = number;

/** A man or a king of one side. */
export interface Piece {
  /** Whose it is. */
  readonly side: Side;
  /** Whether it is crowned. */
  readonly isKing: boolean;
}

/** Both sides, in the order in which a FEN lists them. */
export const SIDES: readonly Side[] = Object.freeze(['white', 'black']);

/** The other side. */
export function opponent(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** The colours in which pieces are shown. */
export type SideColor = Side | 'red';

/** The colour of a side's pieces, for a board that knows no rules. */
export function shownAs(side: Side, { whiteShownAs }: { readonly whiteShownAs: 'white' | 'red' }): SideColor {
  return side === 'black' ? side : whiteShownAs;
}
