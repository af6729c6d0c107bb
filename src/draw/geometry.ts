import type { Cell } from '../rules/layout.ts';
import type { Side } from '../rules/piece.ts';

/** A point, with y growing downwards. */
export type Point = readonly [x: number, y: number];

/** A piece's radius, in squares: a square is a quarter wider than its piece. */
export const PIECE_RADIUS = 0.4;

/** Where a cell's centre is seen, in squares from the top left, with `orientation` at the bottom. */
export function centerOf({ row, column }: Cell, size: number, orientation: Side): Point {
  return orientation === 'white' ? [column - 0.5, row - 0.5] : [size - column + 0.5, size - row + 0.5];
}

/** Points along a circle, clockwise between two angles in radians. Without angles, the whole circle. */
export function arc([x, y]: Point, radius: number, start = 0, end = 2 * Math.PI): Point[] {
  return Array.from({ length: 33 }, (_, step) => {
    const angle = start + ((end - start) * step) / 32;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The outline of an arrow between two centres, in squares. One that ends where it began goes round its square. */
export function arrowOutline(from: Point, to: Point, size: number): Point[] {
  const [x, y] = from;
  const length = Math.hypot(to[0] - x, to[1] - y);
  if (length === 0) {
    const head: Point[] = [
      [x, y - 0.55],
      [x + 0.3, y - 0.36],
      [x, y - 0.17],
    ];
    const top = 1.5 * Math.PI;
    return [...arc(from, 0.42, -0.5, top), ...head, ...arc(from, 0.3, top, -0.5)];
  }
  // Where squares are tiny, the arrow is drawn heavier so that it can still be seen.
  const head = Math.min(Math.max(0.42, size / 40), length * 0.6);
  const [dx, dy] = [(to[0] - x) / length, (to[1] - y) / length];
  const edge = (side: number): Point[] =>
    [
      [0, 0.18],
      [length - head, 0.18],
      [length - head, 0.56],
    ].map(([along, across]) => [
      x + dx * along! - dy * across! * head * side,
      y + dy * along! + dx * across! * head * side,
    ]);
  return [...edge(1), to, ...edge(-1).reverse()];
}
