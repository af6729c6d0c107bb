import type { Point, Size } from './screen.ts';

export type Box = Point & Size;

export const COLORS = { text: '#f4efe6', quiet: '#b9bfd0', accent: '#ffc266', button: '#2b3247', onAccent: '#12151f' };

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** Writes one line in the middle of a box, as tall as the box or as much smaller as it takes to fit. */
export function write(context: CanvasRenderingContext2D, text: string, box: Box, color = COLORS.text): void {
  const font = (pixels: number) => `600 ${pixels}px system-ui, sans-serif`;
  context.font = font(box.height);
  context.font = font(box.height * Math.min(1, (box.width - 16) / context.measureText(text).width));
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, box.x + box.width / 2, box.y + box.height / 2);
}

export function paintButton(context: CanvasRenderingContext2D, label: string, box: Box, isLit = false): void {
  context.fillStyle = isLit ? COLORS.accent : COLORS.button;
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, 10);
  context.fill();
  write(context, label, { ...box, y: box.y + box.height / 2 - 8, height: 17 }, isLit ? COLORS.onAccent : COLORS.text);
}
