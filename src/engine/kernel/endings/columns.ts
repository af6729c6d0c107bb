// Numbers the placings that men can reach by steps sideways: their columns are the digits, in the order of their squares.
// Men cannot pass each other, so a step changes one digit. Where men only go forwards there is one placing, numbered 0.
import { allSquares, bit, count, first } from '../geometry';
import { has, ORTHOGONAL } from '../rules';

/** How many numbers there are. Not each stands for a placing. */
export function columnNumbers(men: u64): i32 {
  return has(ORTHOGONAL) ? 1 << (3 * count(men)) : 1;
}

export function columnsOf(men: u64): i32 {
  let columns = 0;
  for (let shift = 0; men && has(ORTHOGONAL); men &= men - 1, shift += 3) columns |= (first(men) & 7) << shift;
  return columns;
}

/** Moves men along their rows. */
export function inColumns(men: u64, columns: i32): u64 {
  if (!has(ORTHOGONAL)) return men;
  let moved: u64 = 0;
  for (; men; men &= men - 1, columns >>= 3) moved |= bit((first(men) & ~7) | (columns & 7));
  return moved;
}

/** Whether a number puts these men on the board, apart and in their order. */
export function isPlacing(men: u64, columns: i32): bool {
  const moved = inColumns(men, columns);
  return count(moved & allSquares) === count(men) && columnsOf(moved) === columns;
}
