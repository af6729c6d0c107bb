// The network's shape, which the kernel and the trainer share.
//
// Each piece, seen from the mover's side, adds a row of `width` numbers to a sum. The sum is clipped to 0..1 and
// multiplied in pairs. The products feed `HIDDEN` rectified units, and those, with the material, give the log-odds of
// winning. The layers after the sum come in several copies, called heads, for different phases of the game.

/** Own men, own kings, enemy men and enemy kings, on each of 64 bits. */
export const FEATURES = 4 * 64;
export const HIDDEN = 16;
export const HEADS = 6;
/** The sum is worked on in blocks of this many numbers, and the first half of each is multiplied by the second. */
export const BLOCK = 64;
export const MAX_WIDTH = 512;

/** What 1 is in the stored rows, and in the stored weights of the hidden units. */
export const ROW_SCALE = 256;
export const HIDDEN_SCALE = 1024;

/** The start of a weights file. Then come the rows, one more as the sum's bias, and the heads. */
@unmanaged
export class Header {
  width: i32;
  /** What a man is worth in an even game, as a score. */
  manValue: i32;
  /** The most pieces that a full board holds. */
  pieces: i32;
  unused: i32;
}

// A head ends in floats: the hidden biases, the output weights, and then these.
export const OUTPUT_BIAS = 2 * HIDDEN;
export const MAN_WEIGHT = OUTPUT_BIAS + 1;
export const KING_WEIGHT = OUTPUT_BIAS + 2;
export const HEAD_FLOATS = OUTPUT_BIAS + 4;

/** Which head judges a position. */
// @inline
export function headFor(pieces: i32, hasKings: bool, fullBoard: i32): i32 {
  const share = pieces * 20;
  if (hasKings) return 3 + <i32>(share > fullBoard * 5) + <i32>(share > fullBoard * 9);
  return <i32>(share > fullBoard * 10) + <i32>(share > fullBoard * 15);
}
