import type { Shade } from './art.ts';
import type { Point } from './geometry.ts';

/** A line round a shape. */
export interface Stroke {
  readonly color: string;
  readonly width: number;
}

/** A disc or a ring. A `Shade` is measured in radii of this circle, from its centre. */
export interface CircleShape {
  readonly kind: 'circle';
  readonly centre: Point;
  readonly radius: number;
  readonly fill?: string | Shade;
  readonly stroke?: Stroke;
}

/** A closed outline. */
export interface PolygonShape {
  readonly kind: 'polygon';
  readonly points: readonly Point[];
  readonly fill?: string;
  readonly stroke?: Stroke;
}

/** One line of text. `at` is on its baseline. */
export interface TextShape {
  readonly kind: 'text';
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly align: 'start' | 'center';
  readonly fill: string;
}

/** Anything that is filled or outlined. */
export type Figure = CircleShape | PolygonShape;

/** All that a painter of graphics has to know how to draw. */
export type Shape = Figure | TextShape;

/** The type of every `TextShape`. */
export const FONT_FAMILY = "'Segoe UI', 'Helvetica Neue', Arial, 'Noto Sans', 'DejaVu Sans', sans-serif";
