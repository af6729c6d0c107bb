import type { Cell } from '../rules/layout.ts';
import type { Square } from '../rules/piece.ts';

/** A square by its number, or any square by its row and column. */
export type Place = Square | Cell;

/** An arrow from the centre of one square to the centre of another. A `Move` is one. */
export interface Arrow {
  readonly from: Place;
  readonly to: Place;
  /** Any CSS colour; yellow if left out. */
  readonly color?: string | undefined;
}

/** A ring round a square. */
export interface Circle {
  readonly square: Place;
  /** Any CSS colour; yellow if left out. */
  readonly color?: string | undefined;
}
