/** The parts of the search that a match can turn off, in the order of their bits in kernel/techniques.ts. */
export const TECHNIQUES: readonly string[] = [
  'table',
  'history',
  'follow-ups',
  'killers',
  'null-windows',
  'aspiration',
  'reductions',
  'shallow-proofs',
  'standing-lead',
  'forced-extension',
  'threats',
  'late-pruning',
];
