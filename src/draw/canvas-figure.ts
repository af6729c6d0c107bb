import type { Shade } from './art.ts';
import type { CircleShape, Figure } from './shape.ts';

/** One of a page's classes. It is looked up by name, so that these types also compile for Node, which has none. */
type InPage<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer Type }> ? Type : never;

/** A 2D context: a page's, an offscreen canvas's or a canvas library's. */
export type CanvasContext = InPage<'CanvasRenderingContext2D'> | InPage<'OffscreenCanvasRenderingContext2D'>;

/** Draws a circle or a polygon. It changes the context's styles. */
export function drawFigure(context: CanvasContext, figure: Figure): void {
  const { fill, stroke } = figure;
  context.beginPath();
  if (figure.kind === 'circle') context.arc(...figure.center, figure.radius, 0, 2 * Math.PI);
  else for (const point of figure.points) context.lineTo(...point);
  context.closePath();
  if (fill) {
    context.fillStyle = typeof fill === 'string' ? fill : gradient(context, figure as CircleShape, fill);
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke.color;
    context.lineWidth = stroke.width;
    context.stroke();
  }
}

function gradient(context: CanvasContext, { center, radius }: CircleShape, shade: Shade): CanvasGradient {
  const x = center[0] + shade.center[0] * radius;
  const y = center[1] + shade.center[1] * radius;
  const result = context.createRadialGradient(x, y, 0, x, y, shade.radius * radius);
  for (const stop of shade.stops) result.addColorStop(...stop);
  return result;
}
