import { getVariant } from './house-rules.ts';
import { type Side, type SideColor, shownAs } from './piece.ts';
import type { VariantLike } from './variant.ts';

const NAMES = { black: 'Black', white: 'White', red: 'Red' } as const;

/** The colour in which a side is shown: its own, or for White in English and casual checkers, red. */
export function sideColor(side: Side, variant: VariantLike): SideColor {
  return shownAs(side, getVariant(variant));
}

/** A side as its players call it, in English: `Black`, `White`, or `Red` where White is shown so. */
export function sideName(side: Side, variant: VariantLike): 'Black' | 'White' | 'Red' {
  return NAMES[sideColor(side, variant)];
}

/** A count and its noun, such as `1 game` or `7,000 games`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
