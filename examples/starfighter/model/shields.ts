/** The ways in which a ship can be hurt. */
export type Harm = 'heat' | 'blast' | 'impact';

/** Each layer wraps a shield and is a shield itself, so layers stack in any order. */
export interface Shield {
  /** From the inside out. */
  readonly layers: readonly ('basic' | 'heat' | 'blast')[];
  /** How much of a hit gets through. */
  soften(harm: Harm, amount: number): number;
}

/** Takes a fifth off any hit. */
export const BASIC_SHIELD: Shield = { layers: ['basic'], soften: (_harm, amount) => amount * 0.8 };

/** Adds a layer that halves one kind of harm, unless there is one already. */
export function withLayer(inner: Shield, layer: 'heat' | 'blast'): Shield {
  if (inner.layers.includes(layer)) return inner;
  return {
    layers: [...inner.layers, layer],
    soften: (harm, amount) => inner.soften(harm, harm === layer ? amount / 2 : amount),
  };
}
