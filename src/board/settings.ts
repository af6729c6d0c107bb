import type { Coordinates } from '../draw/coordinates.ts';
import { SIDES, type Side } from '../rules/piece.ts';

/** The attributes that hold one of a few words. */
export interface Settings {
  orientation: Side;
  coordinates: Coordinates;
  animation: 'normal' | 'none' | 'fast' | 'slow';
  premoves: Side | 'none';
}

/** How long one hop takes, in milliseconds. */
export const HOP_TIMES = { normal: 200, none: 0, fast: 110, slow: 380 };

/** The words that each allows, its default first. */
export const CHOICES: Record<keyof Settings, readonly string[]> = {
  orientation: SIDES,
  coordinates: ['none', 'numbers', 'letters'],
  animation: Object.keys(HOP_TIMES),
  premoves: ['none', ...SIDES],
};
