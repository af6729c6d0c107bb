// The tables of English endings: a byte for each position, seen from the mover's side.
// Positions are grouped by their number of pieces, then by what the pieces are in the order of their squares.
import { allSquares, bit, count, crowningRow, first, lastSquare } from './geometry';
import { Node } from './node';
import { WIN } from './score';

export const MOST_PIECES = 4;
export const SQUARE_COUNT = 32;
/** Any other byte is one more than the plies to the end of the game, which the mover wins if they are odd. */
export const DRAWN = 0;

/** For each bit, the number of its square. */
const NUMBERS = memory.data(64);
/** The ways to choose 0 to `MOST_PIECES` squares from 0 to `SQUARE_COUNT`. */
const CHOICES = memory.data((MOST_PIECES + 1) * 64 * 4, 4);
const STARTS = memory.data((MOST_PIECES + 2) * 4, 4);

let tables: usize = 0;

// @inline
export function choose(squares: i32, pieces: i32): i32 {
  return load<i32>(((pieces << 6) + squares) << 2, CHOICES);
}

/** Where the positions with this many pieces start. */
// @inline
export function startOf(pieces: i32): i32 {
  return load<i32>(pieces << 2, STARTS);
}

/** Works out the index, and gives the size of the tables. */
export function indexEndgames(): i32 {
  for (let squares = allSquares; squares; squares &= squares - 1) {
    store<u8>(first(squares), count(allSquares & (bit(first(squares)) - 1)), NUMBERS);
  }
  for (let pieces = 0; pieces <= MOST_PIECES; pieces++) {
    for (let squares = pieces; squares <= SQUARE_COUNT; squares++) {
      const ways = pieces === 0 ? 1 : choose(squares - 1, pieces) + choose(squares - 1, pieces - 1);
      store<i32>(((pieces << 6) + squares) << 2, ways, CHOICES);
    }
    store<i32>((pieces + 1) << 2, startOf(pieces) + (choose(SQUARE_COUNT, pieces) << (2 * pieces)), STARTS);
  }
  return startOf(MOST_PIECES + 1);
}

export function useEndgames(address: usize): void {
  indexEndgames();
  tables = address;
}

export function indexOf(own: u64, enemy: u64, kings: u64, side: i32): i32 {
  let kinds = 0;
  let rank = 0;
  let pieces = 0;
  for (let rest = own | enemy; rest; ) {
    const square = <u64>select<i32>(63 - <i32>clz(rest), first(rest), side);
    rest ^= bit(<i32>square);
    kinds |= (<i32>((((enemy >> square) & 1) << 1) | ((kings >> square) & 1))) << (2 * pieces);
    rank += choose(load<u8>(select<i32>(lastSquare - <i32>square, <i32>square, side), NUMBERS), ++pieces);
  }
  return startOf(pieces) + kinds * choose(SQUARE_COUNT, pieces) + rank;
}

/** Whether the tables hold a position, provided that it has a move and no capture. */
// @inline
export function isSolved(node: Node): bool {
  return tables !== 0 && count(node.pieces) <= MOST_PIECES && isPossible(node);
}

export function solvedScore(node: Node, ply: i32): i32 {
  const entry = <i32>load<u8>(tables + indexOf(node.own, node.enemy, node.kings, node.side));
  if (entry === DRAWN) return 0;
  const score = WIN - ply - (entry - 1);
  return entry & 1 ? -score : score;
}

/** Both sides have pieces, and no man stands where it would have been crowned. */
export function isPossible(node: Node): bool {
  const uncrowned = (node.own & crowningRow(node.side)) | (node.enemy & crowningRow(node.side ^ 1));
  return node.own !== 0 && node.enemy !== 0 && (uncrowned & ~node.kings) === 0;
}
