import type { CapturePriority } from './variant.ts';

/** What capture priority looks at: who captures, and whether each piece taken, in order, is a king. */
export interface Haul {
  readonly byKing: boolean;
  readonly kingsTaken: readonly boolean[];
}

/** Two men less a sliver, so that n kings beat 2n - 1 men and lose to 2n on any board. */
const KING_VALUE = 2 - 2 ** -13;

const MEASURES: Record<CapturePriority, (haul: Haul) => number> = {
  'most-pieces': ({ kingsTaken }) => kingsTaken.length,
  'most-kings': ({ kingsTaken }) => kingsTaken.reduce((sum, isKing) => sum + Number(isKing), 0),
  'most-value': ({ kingsTaken }) => kingsTaken.reduce((sum, isKing) => sum + (isKing ? KING_VALUE : 1), 0),
  'by-king': ({ byKing }) => Number(byKing),
  // As binary digits after the point, an earlier king outweighs all the later ones.
  'earliest-kings': ({ kingsTaken }) => kingsTaken.reduceRight((sum, isKing) => (sum + Number(isKing)) / 2, 0),
};

export const CAPTURE_PRIORITIES = Object.keys(MEASURES) as CapturePriority[];

/** Above zero if `a` must be preferred to `b`, below if `b` must, and zero if the choice is free. */
export function compareHauls(priorities: readonly CapturePriority[], a: Haul, b: Haul): number {
  for (const priority of priorities) {
    const difference = MEASURES[priority](a) - MEASURES[priority](b);
    if (difference !== 0) return difference;
  }
  return 0;
}
