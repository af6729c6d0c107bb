import { type CanvasContext, drawFigure } from './canvas-figure.ts';
import { layOut } from './drawing.ts';
import type { Picture } from './picture.ts';
import { FONT_FAMILY } from './shape.ts';

/** Where on a canvas the board goes, in the context's own units. */
export interface CanvasOptions {
  /** The board's left edge; 0 unless given. */
  readonly x?: number | undefined;
  /** The board's top edge; 0 unless given. */
  readonly y?: number | undefined;
  /** The canvas's width unless given. */
  readonly width?: number | undefined;
}

/** Paints a picture on a canvas, and leaves the context as it was. A caption goes below the board: see `layOut`. */
export function paintCanvas(picture: Picture, context: CanvasContext, options: CanvasOptions = {}): void {
  const { x = 0, y = 0, width = context.canvas.width } = options;
  const { shapes } = layOut(picture, width);
  context.save();
  context.translate(x, y);
  context.lineJoin = 'round';
  context.textBaseline = 'alphabetic';
  context.direction = 'ltr';
  for (const shape of shapes) {
    if (shape.kind === 'text') {
      context.font = `${shape.size}px ${FONT_FAMILY}`;
      context.textAlign = shape.align;
      context.fillStyle = shape.fill;
      context.fillText(shape.text, ...shape.at);
    } else drawFigure(context, shape);
  }
  context.restore();
}
