import { labelsOf } from '../draw/coordinates.ts';
import { addSvg } from './dom.ts';
import type { Model } from './model.ts';

/** Draws the dark squares and the coordinates. */
export function drawBackdrop(svg: SVGElement, { layout, settings }: Model): void {
  const { size } = layout;
  // A row is one dashed line, so even the largest board is a single element. Turning it round changes no colour.
  let rows = '';
  for (let row = 1; row <= size; row++) rows += `M${layout.isDark({ row, column: 1 }) ? 0 : 1} ${row - 0.5}H${size}`;
  svg.replaceChildren();
  addSvg(svg, 'path', { d: rows });
  for (const { text, at } of labelsOf(layout, settings.coordinates, settings.orientation)) {
    addSvg(svg, 'text', { part: 'coordinate', x: at[0], y: at[1] }).append(text);
  }
}
