import type { Cell } from '../rules/layout.ts';
import type { Square } from '../rules/piece.ts';

/** A square by its number, or any square by its row and column. */
export type Place = Square | Cell;

/** An arrow from the centre of one square to the centre of another. A `Move` is one. */
export interface Arrow {
  /** Where its tail is. */
  readonly from: Place;
  /** Where its head is. One that ends where it began goes round its square. */
  readonly to: Place;
  /** Any CSS colour; yellow if left out. */
  readonly color?: string | undefined;
}

/** A ring round a square. */
export interface Circle {
  /** The square that it is on. */
  readonly square: Place;
  /** Any CSS colour; yellow if left out. */
  readonly color?: string | undefined;
}

/** A sign on a square of a picture. */
export interface Mark extends Circle {
  /** A ring (the default), a tint under the piece, a dot or a cross. */
  readonly kind?: 'circle' | 'fill' | 'dot' | 'cross' | undefined;
}
