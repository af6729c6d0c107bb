import type { Side } from './piece.ts';
import type { Variant } from './variant.ts';

/** A side as its players call it, in English: `Black`, `White`, or `Red` where White is shown so. */
export function sideName(side: Side, variant: Variant): 'Black' | 'White' | 'Red' {
  if (side === 'black') return 'Black';
  return variant.whiteShownAs === 'red' ? 'Red' : 'White';
}
