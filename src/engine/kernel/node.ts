import { allSquares, bit } from './geometry';
import { CROWNS, Move } from './move';
import { has, KING_MOVE_LIMIT } from './rules';

export const MAX_PLY = 128;
export const MAX_HISTORY = 256;

/** A position as the side to move sees it. The game's past and the line being searched are one run of these. */
@unmanaged
export class Node {
  own: u64;
  enemy: u64;
  kings: u64;
  /** The two binary digits of how many plain moves in a row each king has made, where the rules limit that. */
  streakOnes: u64;
  streakTwos: u64;
  key: u64;
  side: i32;
  /** Plies since the last move that cannot be undone. */
  reversible: i32;
  /** Plies counted by the move limit that applies to any material. */
  clock: i32;
  /** Plies counted by each limit on an ending, a byte each, plus one. Zero is not counting. */
  endingClocks: u64;

  @inline get child(): Node {
    return changetype<Node>(changetype<usize>(this) + NODE_BYTES);
  }

  @inline get pieces(): u64 {
    return this.own | this.enemy;
  }

  @inline get empty(): u64 {
    return allSquares ^ this.pieces;
  }

  /** The mover's kings that the limit on king moves does not hold back. */
  @inline get freeKings(): u64 {
    return this.own & this.kings & ~(this.streakOnes & this.streakTwos);
  }

  /** Puts the position after a move into the next node, and gives that. */
  @inline play(move: Move): Node {
    const child = this.child;
    const code = move.code;
    const ends = move.ends;
    const captured = move.captured;
    let kings = this.kings;
    if (kings | (code & CROWNS)) {
      const isKing = kings & bit(move.from);
      kings &= ~(captured | isKing);
      if (isKing | (code & CROWNS)) kings |= bit(move.to);
    }
    child.own = this.enemy ^ captured;
    child.enemy = this.own ^ ends;
    child.kings = kings;
    child.side = this.side ^ 1;
    if (has(KING_MOVE_LIMIT)) this.countKingMoves(move);
    return child;
  }

  countKingMoves(move: Move): void {
    const child = this.child;
    const from = bit(move.from);
    // A side with only kings is not bound.
    const waiting = child.own & ~child.kings ? child.own : 0;
    child.streakOnes = this.streakOnes & waiting;
    child.streakTwos = this.streakTwos & waiting;
    if (move.captured || !(this.kings & from) || !(child.enemy & ~child.kings)) return;
    if (!(this.streakOnes & from)) child.streakOnes |= bit(move.to);
    if ((this.streakOnes | this.streakTwos) & from) child.streakTwos |= bit(move.to);
  }

  /** A few multiplications are quicker than keeping a key up to date piece by piece. */
  @inline hash(): void {
    const rest = this.kings ^ rotl<u64>(this.streakOnes, 21) ^ rotl<u64>(this.streakTwos, 42);
    this.key = scramble(scramble(scramble(this.own) ^ this.enemy) + <u64>this.side + scramble(rest + GOLDEN));
  }
}

export const NODE_BYTES: usize = offsetof<Node>();
const GOLDEN: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

// @inline
function scramble(bits: u64): u64 {
  const product = (bits ^ (bits >> 31)) * GOLDEN;
  return product ^ (product >> 29);
}

const NODES = memory.data(<i32>NODE_BYTES * (MAX_HISTORY + MAX_PLY + 4), 32);

// @inline
export function nodeAt(index: i32): Node {
  return changetype<Node>(NODES + <usize>index * NODE_BYTES);
}
