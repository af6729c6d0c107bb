/** A place or a velocity. Y grows downwards, and the player faces up. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** Anything that takes up room. */
export interface Body {
  readonly position: Vector;
  readonly radius: number;
}

export const FIELD = { width: 480, height: 720 } as const;
export const STILL: Vector = { x: 0, y: 0 };

export function add(a: Vector, b: Vector, times = 1): Vector {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

export function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The way from one place to another, one unit long. */
export function towards(from: Vector, to: Vector): Vector {
  return add(STILL, add(to, from, -1), 1 / (distance(from, to) || 1));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function touches(a: Body, b: Body): boolean {
  return distance(a.position, b.position) < a.radius + b.radius;
}

/** Whether a body is on the field, or near enough to be on its way in. */
export function isInPlay({ position: { x, y } }: Body): boolean {
  const margin = 60;
  return x > -margin && x < FIELD.width + margin && y > -margin && y < FIELD.height + margin;
}
