import type { Shade } from './art.ts';
import type { Point } from './geometry.ts';

/** A line round a shape. */
export interface Stroke {
  /** A CSS colour. */
  readonly color: string;
  /** In the drawing's units. */
  readonly width: number;
}

/** A disc or a ring. A `Shade` is measured in radii of this circle, from its centre. */
export interface CircleShape {
  /** Tells it from the other shapes. */
  readonly kind: 'circle';
  /** In the drawing's units. */
  readonly center: Point;
  /** To the middle of any stroke. */
  readonly radius: number;
  /** A CSS colour or a gradient. Without one it is a ring. */
  readonly fill?: string | Shade;
  /** The line round it, if any. */
  readonly stroke?: Stroke;
}

/** A closed outline. */
export interface PolygonShape {
  /** Tells it from the other shapes. */
  readonly kind: 'polygon';
  /** Its corners in order. The last is joined to the first. */
  readonly points: readonly Point[];
  /** A CSS colour. Without one it is only outlined. */
  readonly fill?: string;
  /** The line round it, if any. */
  readonly stroke?: Stroke;
}

/** One line of text. */
export interface TextShape {
  /** Tells it from the other shapes. */
  readonly kind: 'text';
  /** Plain text, to be escaped by the painter. */
  readonly text: string;
  /** A point on its baseline. */
  readonly at: Point;
  /** The height of its type. */
  readonly size: number;
  /** Whether `at` is its start or its middle. */
  readonly align: 'start' | 'center';
  /** A CSS colour. */
  readonly fill: string;
}

/** Anything that is filled or outlined. */
export type Figure = CircleShape | PolygonShape;

/** All that a painter of graphics has to know how to draw. */
export type Shape = Figure | TextShape;

/** The type of every `TextShape`. */
export const FONT_FAMILY = "'Segoe UI', 'Helvetica Neue', Arial, 'Noto Sans', 'DejaVu Sans', sans-serif";
