import { bit } from './geometry';
import { has, ORTHOGONAL } from './rules';

export const MOVE_BYTES: usize = 16;
export const CROWNS = 1 << 12;
/** The part of a code that is only the two squares. */
export const SQUARES = CROWNS - 1;
/** Also the code of a capture from square 0 round to itself, which is then merely tried first. */
export const NO_MOVE = 0;

/** One entry in a move list. A list is a run of them in memory, and ends where the next ply's list starts. */
@unmanaged
export class Move {
  captured: u64;
  /** The origin, the destination times 64, and `CROWNS`. */
  code: i32;
  /** The search tries the highest first. */
  rank: i32;

  @inline get from(): i32 {
    return this.code & 63;
  }

  @inline get to(): i32 {
    return (this.code >> 6) & 63;
  }

  /** The squares left and reached, or none when a capture ends where it began. */
  @inline get ends(): u64 {
    return bit(this.from) ^ bit(this.to);
  }

  @inline get isSideways(): bool {
    return has(ORTHOGONAL) && this.from >> 3 === this.to >> 3;
  }
}

// @inline
export function moveAt(address: usize): Move {
  return changetype<Move>(address);
}

/** Writes a move, and gives the address after it. */
// @inline
export function append(address: usize, code: i32, captured: u64): usize {
  moveAt(address).captured = captured;
  moveAt(address).code = code;
  return address + MOVE_BYTES;
}

// @inline
export function swapMoves(a: usize, b: usize): void {
  const kept = v128.load(a);
  v128.store(a, v128.load(b));
  v128.store(b, kept);
}

const STACK_BYTES: usize = 1 << 21;
/** Room for the lists of every ply. Only a made-up lattice of pieces could fill it, and then captures are left out. */
export const MOVE_STACK: usize = (heap.alloc(STACK_BYTES * 2) + 15) & ~15;
export const MOVE_STACK_END: usize = MOVE_STACK + STACK_BYTES;
