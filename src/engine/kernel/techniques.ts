// Parts of the search that can be turned off, so that a match can show what each is worth.
// kernel-host/techniques.ts has the same list.
export const TABLE = 1;
export const HISTORY = 2;
export const NULL_WINDOWS = 4;
export const ASPIRATION = 8;
export const REDUCTIONS = 16;
export const SHALLOW_PROOFS = 32;
export const FUTILITY = 64;
export const FORCED_EXTENSION = 128;
export const STATIC_CUTS = 256;
export const SACRIFICE_REDUCTIONS = 512;
export const ROOT_REDUCTIONS = 1024;
export const OUTLOOK_REDUCTIONS = 2048;
export const SINGULAR_EXTENSION = 4096;

let disabled = 0;

export function disableTechniques(flags: i32): void {
  disabled = flags;
}

// @inline
export function uses(technique: i32): bool {
  return (disabled & technique) === 0;
}
