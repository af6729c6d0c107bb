// The variant that this instance plays. The host sets it once, before anything else.

// Bits of `rules`; kernel-host/rules.ts has the same list.
export const ORTHOGONAL = 1;
export const FRISIAN = 2;
export const BACKWARD_CAPTURE = 4;
export const KINGS_SAFE_FROM_MEN = 8;
export const FLYING_KINGS = 16;
export const LANDS_ANYWHERE = 32;
export const CROWNING_STOPS = 64;
export const CROWNING_CONTINUES = 128;
export const CAPTURED_LEAVE_AT_ONCE = 256;
export const NO_REVERSAL = 512;
export const KING_MOVE_LIMIT = 1024;
export const NO_MOVE_WINS = 2048;
export const FIRST_KING_WINS = 4096;
export const ONE_EACH_DRAWS = 8192;
export const SAFE_KINGS_DRAW = 16384;

let rules = 0;

// A capture's haul is a sum of these, and only the greatest hauls are legal.
export let haulPerPiece: i64 = 0;
export let haulPerKing: i64 = 0;
export let haulByKing: i64 = 0;
/** Halved for each piece taken before the king. */
export let haulForEarlyKing: i64 = 0;

export function setRules(flags: i32): void {
  rules = flags;
}

export function setCapturePriority(perPiece: i64, perKing: i64, byKing: i64, forEarlyKing: i64): void {
  haulPerPiece = perPiece;
  haulPerKing = perKing;
  haulByKing = byKing;
  haulForEarlyKing = forEarlyKing;
}

/** Whether the variant has any of these rules. */
// @inline
export function has(flags: i32): bool {
  return (rules & flags) !== 0;
}
