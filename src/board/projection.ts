import type { Point } from '../draw/geometry.ts';
import { addDiv, placeAt } from './dom.ts';

/**
 * Where a point of the window lies on a square surface, from 0 to 1 each way. The corners are measured afresh each
 * time and the projection is undone, so this is exact under any scrolling, scaling, rotation or perspective.
 */
export function unproject(surface: HTMLElement, clientX: number, clientY: number): Point {
  const probes = [0, 1, 2, 3].map((corner) => {
    const probe = addDiv(surface, { class: 'probe' });
    placeAt(probe, [corner % 2, corner >> 1], 1);
    return probe;
  });
  const [topLeft, topRight, bottomLeft, bottomRight] = probes.map((probe): Point => {
    const { x, y } = probe.getBoundingClientRect();
    return [x - clientX, y - clientY];
  }) as [Point, Point, Point, Point];
  for (const probe of probes) probe.remove();

  /** How far the point is from edge ab towards the opposite edge cd. */
  const across = (a: Point, b: Point, c: Point, d: Point): number => {
    // Distances from the two edges, each scaled by that of the diagonals' crossing, which is half way on the surface.
    const share = area(a, b, c) / (area(a, b, c) - area(d, b, c));
    const middle: Point = [a[0] + (d[0] - a[0]) * share, a[1] + (d[1] - a[1]) * share];
    const near = area(a, b) / area(a, b, middle);
    const far = area(c, d) / area(c, d, middle);
    return near / (near + far);
  };
  return [across(topLeft, bottomLeft, topRight, bottomRight), across(topLeft, topRight, bottomLeft, bottomRight)];
}

/** Twice the signed area of a triangle, whose last corner is the point itself unless given. */
function area([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point = [0, 0]): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}
