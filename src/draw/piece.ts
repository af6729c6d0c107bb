import type { Piece } from '../rules/piece.ts';
import { CROWN, KING_FACE, shading } from './art.ts';
import type { Point } from './geometry.ts';
import type { Figure } from './shape.ts';

/** The shapes of a piece of colour `body`, lowest first. */
export function pieceShapes(piece: Piece, [x, y]: Point, radius: number, body: string, crown: string): Figure[] {
  const place = (point: Point): Point => [x + point[0] * radius, y + point[1] * radius];
  const disc = { kind: 'circle', center: [x, y], radius } as const;
  const shapes: Figure[] = [{ ...disc, fill: body }, ...shading(piece.side).map((fill) => ({ ...disc, fill }))];
  if (piece.isKing) {
    const ring = { color: crown, width: KING_FACE.ringWidth * radius };
    shapes.push(
      { ...disc, center: place(KING_FACE.center), radius: KING_FACE.radius * radius, fill: body, stroke: ring },
      ...CROWN.map((outline): Figure => ({ kind: 'polygon', points: outline.map(place), fill: crown })),
    );
  }
  return shapes;
}
