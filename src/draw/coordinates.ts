import type { Cell, Layout } from '../rules/layout.ts';
import type { Side } from '../rules/piece.ts';
import { centerOf, type Point } from './geometry.ts';

/** What is written inside the squares: nothing, their numbers, or letters and ranks along two edges. */
export type Coordinates = 'none' | 'numbers' | 'letters';

export const COORDINATES: readonly Coordinates[] = ['none', 'numbers', 'letters'];

/** The height of a coordinate's type, in squares. */
export const LABEL_SIZE = 0.18;

/** A coordinate in the corner of a square, clear of any piece. `at` is where its baseline starts. */
export interface Label {
  readonly text: string;
  readonly at: Point;
}

/** The coordinates to write on a board. */
export function labelsOf(layout: Layout, coordinates: Coordinates, orientation: Side): Label[] {
  const { size } = layout;
  const label = (text: string | number, cell: Cell, drop = -0.33): Label => {
    const [x, y] = centerOf(cell, size, orientation);
    return { text: `${text}`, at: [x - 0.48, y + drop] };
  };
  if (coordinates === 'none') return [];
  if (coordinates === 'numbers') return layout.cells.map((cell, index) => label(index + 1, cell));
  const [row, column] = orientation === 'white' ? [size, 1] : [1, size];
  return Array.from({ length: size }, (_, index) => [
    label(size - index, { row: index + 1, column }),
    label(layout.fileName(index + 1), { row, column: index + 1 }, 0.44),
  ]).flat();
}
