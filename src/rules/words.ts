import type { Side } from './piece.ts';
import type { Variant } from './variant.ts';

/** The colours in which pieces are shown. */
export type SideColor = 'black' | 'white' | 'red';

const NAMES = { black: 'Black', white: 'White', red: 'Red' } as const;

/** The colour in which a side is shown: its own, or for White in English and casual checkers, red. */
export function sideColor(side: Side, variant: Pick<Variant, 'whiteShownAs'>): SideColor {
  return side === 'black' ? side : variant.whiteShownAs;
}

/** A side as its players call it, in English: `Black`, `White`, or `Red` where White is shown so. */
export function sideName(side: Side, variant: Variant): 'Black' | 'White' | 'Red' {
  return NAMES[sideColor(side, variant)];
}

/** A count and its noun, such as `1 game` or `7,000 games`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
