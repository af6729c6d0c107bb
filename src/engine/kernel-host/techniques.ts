/** The parts of the search that a match can turn off, in the order of their bits in kernel/techniques.ts. */
export const TECHNIQUES: readonly string[] = [
  'table',
  'history',
  'null-windows',
  'aspiration',
  'reductions',
  'shallow-proofs',
  'futility',
  'forced-extension',
  'static-cuts',
  'sacrifice-reductions',
  'root-reductions',
  'outlook-reductions',
  'singular-extension',
];
