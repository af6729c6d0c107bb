// A square is a bit, counted from the top left with White at the bottom. On a diagonal board two rows take 13 bits:
// the unused ones stop a shift from wrapping round the edge, so the neighbours are 6 and 7 away on any size of board.
// An orthogonal board is 8 rows of 8 bits.
import { FRISIAN, has, ORTHOGONAL } from './rules';

export const WHITE = 0;
export const BLACK = 1;

/** Even directions lead to higher bits, and `direction ^ 1` is the reverse. Plain moves use the first four. */
export const STEP_DIRECTIONS = 4;
const MOST_DIRECTIONS = 8;

export const LEFT_FILE: u64 = ~(<u64>0) / 255;
export const RIGHT_FILE: u64 = LEFT_FILE << 7;

export let allSquares: u64 = 0;
export let longDiagonal: u64 = 0;
/** Turning the board round takes a square to this less its own number. */
export let lastSquare = 0;

/** The kinds of piece that reach different squares: a man of either side, or this. */
export const KING = 2;

const CROWNING_ROWS = memory.data(2 * 8, 8);
const NEIGHBOURS = memory.data(64 * MOST_DIRECTIONS * 8, 8);
const RAYS = memory.data(64 * MOST_DIRECTIONS * 8, 8);
const REACH = memory.data(3 * 64 * 8, 8);
const DIRECTIONS = memory.data(64 * 64);

// @inline
export function bit(square: i32): u64 {
  return (<u64>1) << (<u64>square);
}

// @inline
export function first(squares: u64): i32 {
  return <i32>ctz(squares);
}

// @inline
export function count(squares: u64): i32 {
  return <i32>popcnt(squares);
}

// @inline
export function crowningRow(side: i32): u64 {
  return load<u64>(side << 3, CROWNING_ROWS);
}

/** The next square in a direction, as a set that is empty at the edge. */
// @inline
export function neighbour(square: i32, direction: i32): u64 {
  return load<u64>(((direction << 6) + square) << 3, NEIGHBOURS);
}

/** Every square from here to the edge. */
// @inline
export function ray(square: i32, direction: i32): u64 {
  return load<u64>(((direction << 6) + square) << 3, RAYS);
}

/** Where a piece's victims may stand, were the board otherwise empty. */
// @inline
export function reach(kind: i32, square: i32): u64 {
  return load<u64>(((kind << 6) + square) << 3, REACH);
}

// @inline
export function directionTo(from: i32, to: i32): i32 {
  return load<u8>((from << 6) + to, DIRECTIONS);
}

/** The empty squares along a ray, up to the first that is not. */
// @inline
export function slide(square: i32, direction: i32, empty: u64): u64 {
  const line = ray(square, direction);
  const blockers = line & ~empty;
  if (direction & 1) return blockers ? line & ~(~(<u64>0) >> clz(blockers)) : line;
  return line & ~blockers & (blockers - 1);
}

export function setBoard(squares: u64, topRow: u64, bottomRow: u64, diagonal: u64): void {
  allSquares = squares;
  longDiagonal = diagonal;
  lastSquare = 63 - <i32>clz(squares);
  store<u64>(CROWNING_ROWS, topRow);
  store<u64>(CROWNING_ROWS, bottomRow, 8);
}

export function buildGeometry(menCaptureBackwards: bool, kingsFly: bool): void {
  const directions = has(FRISIAN) ? MOST_DIRECTIONS : STEP_DIRECTIONS;
  for (let squares = allSquares; squares; squares &= squares - 1) {
    const square = first(squares);
    for (let direction = 0; direction < directions; direction++) {
      const next = step(bit(square), direction);
      let line: u64 = 0;
      for (let to = next; to; to = step(to, direction)) {
        line |= to;
        store<u8>((square << 6) + first(to), direction, DIRECTIONS);
      }
      store<u64>(((direction << 6) + square) << 3, next, NEIGHBOURS);
      store<u64>(((direction << 6) + square) << 3, line, RAYS);
      if (line === next) continue; // There is nowhere to land.

      const anyMan = menCaptureBackwards || (has(ORTHOGONAL) && direction >= 2);
      if (anyMan || direction & 1) addReach(WHITE, square, next);
      if (anyMan || !(direction & 1)) addReach(BLACK, square, next);
      addReach(KING, square, kingsFly ? line : next);
    }
  }
}

function addReach(kind: i32, square: i32, squares: u64): void {
  store<u64>(((kind << 6) + square) << 3, reach(kind, square) | squares, REACH);
}

const DIAGONAL_SHIFTS = memory.data<u8>([6, 7, 1, 13]);
const ORTHOGONAL_SHIFTS = memory.data<u8>([8, 1]);

function step(square: u64, direction: i32): u64 {
  const shift = <u64>load<u8>((has(ORTHOGONAL) ? ORTHOGONAL_SHIFTS : DIAGONAL_SHIFTS) + (direction >> 1));
  const wraps = has(ORTHOGONAL) && shift === 1 && (square & (direction & 1 ? LEFT_FILE : RIGHT_FILE)) !== 0;
  return wraps ? 0 : (direction & 1 ? square >> shift : square << shift) & allSquares;
}
