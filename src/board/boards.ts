import { oneOf, VariantError } from '../rules/errors.ts';
import type { BoardShape, Variant, VariantLike, VariantName } from '../rules/variant.ts';

/** What can be seen of a variant before a move is made. */
export type BoardFacts = BoardShape & Pick<Variant, 'rows' | 'emptyBackRow' | 'firstTurn' | 'whiteShownAs'>;

const english: BoardFacts = {
  size: 8,
  squares: 'dark',
  mirrored: false,
  numberedFrom: 'top-left',
  notation: 'numeric',
  rows: 3,
  emptyBackRow: false,
  firstTurn: 'black',
  whiteShownAs: 'red',
};
const pool: BoardFacts = { ...english, whiteShownAs: 'white' };
const international: BoardFacts = { ...pool, firstTurn: 'white', size: 10, rows: 4 };
const italian: BoardFacts = { ...pool, firstTurn: 'white', mirrored: true };
const russian: BoardFacts = { ...pool, firstTurn: 'white', notation: 'algebraic' };

/** The variants without their rules, which a page with only a board need not load. A test keeps the two in step. */
export const boards: Readonly<Record<VariantName, BoardFacts>> = {
  english,
  casual: { ...english, rows: 2 },
  international,
  russian,
  brazilian: russian,
  pool,
  italian,
  spanish: { ...italian, numberedFrom: 'bottom-right' },
  czech: russian,
  thai: { ...pool, numberedFrom: 'bottom-right', rows: 2 },
  frisian: international,
  frysk: { ...international, rows: 1 },
  turkish: { ...russian, squares: 'all', rows: 2, emptyBackRow: true },
  canadian: { ...international, size: 12, rows: 5 },
  antidraughts: international,
  breakthrough: international,
};

/** Throws a `VariantError` for anything but a variant or the name of one. */
export function factsOf(variant: VariantLike): BoardFacts {
  if (typeof variant === 'object' && variant.houseRules) return variant;
  return boards[oneOf('variant', variant, Object.keys(boards) as VariantName[], VariantError)];
}
