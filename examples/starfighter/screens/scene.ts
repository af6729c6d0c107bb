import { seededRandom } from 'crownhead';
import type { Point, Size } from '../../stage/screen.ts';
import { FIELD, type Vector } from '../model/space.ts';
import type { World } from '../model/world.ts';
import { canvasPainter } from '../painters/canvas.ts';
import { paintWorld } from '../painters/painter.ts';

const random = seededRandom(1);
const STARS = Array.from({ length: 90 }, () => ({ x: random(), y: random(), nearness: 0.3 + 0.7 * random() }));

/** The field is as large as fits, in the middle of the stage. */
function fit({ width, height }: Size) {
  const scale = Math.min(width / FIELD.width, height / FIELD.height);
  return { scale, left: (width - FIELD.width * scale) / 2, top: (height - FIELD.height * scale) / 2 };
}

/** The place on the field under a point of the stage. */
export function onField({ x, y }: Point, size: Size): Vector {
  const { scale, left, top } = fit(size);
  return { x: (x - left) / scale, y: (y - top) / scale };
}

export function paintStars(context: CanvasRenderingContext2D, { width, height }: Size, seconds = 0): void {
  for (const { x, y, nearness } of STARS) {
    context.fillStyle = `rgb(220 230 255 / ${nearness * 0.7})`;
    context.fillRect(x * width, ((y + (seconds * nearness) / 25) % 1) * height, 2 * nearness, 2 * nearness);
  }
}

/** The field and all that is on it, among the stars. */
export function paintScene(context: CanvasRenderingContext2D, size: Size, world: World, opacity = 1): void {
  const { scale, left, top } = fit(size);
  paintStars(context, size, world.seconds);
  context.save();
  context.globalAlpha = opacity;
  context.transform(scale, 0, 0, scale, left, top);
  context.beginPath();
  context.rect(0, 0, FIELD.width, FIELD.height);
  context.fillStyle = '#4a6cd418';
  context.fill();
  context.clip();
  paintWorld(world, canvasPainter(context));
  context.restore();
}
