import type { Harm } from './shields.ts';
import type { Body, Vector } from './space.ts';
import type { CannonKind, ShotKind } from './weapons.ts';

/** Something that keeps its course. */
export interface Drifter extends Body {
  position: Vector;
  readonly velocity: Vector;
}

/** A still one has no velocity, and a drifting one has. */
export interface Asteroid extends Drifter {
  readonly motion: 'still' | 'drifting';
  strength: number;
}

export interface Shot extends Drifter {
  readonly kind: ShotKind;
  readonly firedBy: 'player' | 'enemy';
}

export type Cargo = CannonKind | 'heat' | 'blast' | 'upgrade';

export interface Crate extends Drifter {
  readonly cargo: Cargo;
}

export const SHOTS: Readonly<Record<ShotKind, { speed: number; harm: Harm; amount: number }>> = {
  bolt: { speed: 380, harm: 'heat', amount: 12 },
  rail: { speed: 800, harm: 'impact', amount: 14 },
  torpedo: { speed: 260, harm: 'blast', amount: 30 },
};
