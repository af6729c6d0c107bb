// Parts of the search that can be turned off, so that a match can show what each is worth.
// kernel-host/techniques.ts has the same list.
export const TABLE = 1;
export const HISTORY = 2;
export const FOLLOW_UPS = 4;
export const KILLERS = 8;
export const NULL_WINDOWS = 16;
export const ASPIRATION = 32;
export const REDUCTIONS = 64;
export const SHALLOW_PROOFS = 128;
export const STANDING_LEAD = 256;
export const FORCED_EXTENSION = 512;
export const THREATS = 1024;
export const LATE_PRUNING = 2048;

let disabled = 0;

export function disableTechniques(flags: i32): void {
  disabled = flags;
}

// @inline
export function uses(technique: i32): bool {
  return (disabled & technique) === 0;
}

const TUNE = memory.data<i32>([60, 30, 25, 40, 3, 0, 0, 0, 0, 0, 0, 0]);
export function setTune(index: i32, value: i32): void {
  store<i32>(index << 2, value, TUNE);
}
// @inline
export function tune(index: i32): i32 {
  return load<i32>(index << 2, TUNE);
}
