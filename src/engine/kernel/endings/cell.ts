// Solves a cell: all the positions in which the men stand on given squares, with either side to move. Only a king's
// step stays in the cell, so it is small enough for the processor's cache. Every other move is looked up, and the
// steps are then taken back from each settled position, the nearest to the end first.
import { capturers, generateCaptures } from '../captures';
import { allSquares, BLACK, bit, count, first, WHITE } from '../geometry';
import { MOVE_BYTES, MOVE_STACK_END, moveAt } from '../move';
import { NODE_BYTES, Node } from '../node';
import { has, KING_MOVE_LIMIT, OPTIONAL_CAPTURE } from '../rules';
import { generateSteps, kingTargets } from '../steps';
import { before, better, DRAWN, LONGEST_ENTRY, LOST, WON } from './entry';
import { bestOf, entryWithNoMove, isDrawnByMaterial, lookUp } from './lookup';
import { kingPlacings, kingsAt, MOST_OF_A_KIND, rankKings } from './ranks';
import { addStreak, streakingKing, streakStates, streakSteps } from './streaks';

/** One side of the cell, and the positions in which it is to move: a row for each state of its kings. */
@unmanaged
export class Half {
  men: u64;
  side: i32;
  /** Each placing of its kings, by rank. */
  placings: usize;
  streaks: i32;
  rows: i32;
  entries: usize;
  /** For each position, its steps that are not yet known to lose; 0 once it is settled. */
  escapes: usize;
  /** Its men's steps, were there no kings. A step's `rank` is the address of the entries after it, or 0 to look up. */
  steps: usize;
  stepsEnd: usize;

  @inline get other(): Half {
    return halfOf(this.side ^ 1);
  }

  @inline get size(): i32 {
    return this.rows * this.other.rows;
  }

  @inline kingsIn(row: i32): u64 {
    return load<u64>(this.placings + ((has(KING_MOVE_LIMIT) ? row / this.streaks : row) << 3));
  }
}

/** In `escapes`: some move does not lose, so only a quicker win can change the entry. */
const SAFE = 255;
const HALF_BYTES = 64;
const HALVES = memory.data(2 * HALF_BYTES, 8);
const STEP_LIST_BYTES = 3 * MOST_OF_A_KIND * <i32>MOVE_BYTES;
const STEP_LISTS = memory.data(2 * STEP_LIST_BYTES, 16);
// These two are apart from the search's nodes and lists, which hold the root.
const NODES = memory.data(<i32>NODE_BYTES * (8 * MOST_OF_A_KIND), 32);
export const LIST: usize = MOVE_STACK_END - (1 << 16);
/** By side and number of kings, the lists of placings made so far. */
const PLACINGS = memory.data(2 * (MOST_OF_A_KIND + 1) * 4, 4);

/** The least and the greatest of the entries written. */
export let nearest = 0;
export let furthest = 0;
/** Entries count the plies to the next move that is looked up, and not beyond it. */
let countsToProgress = false;

// @inline
export function halfOf(side: i32): Half {
  return changetype<Half>(HALVES + side * HALF_BYTES);
}

/** Sets one side's material. The caller then gives the half its memory. */
export function setHalf(side: i32, men: i32, kings: i32): Half {
  const half = halfOf(side);
  half.side = side;
  half.placings = placingsOf(side, kings);
  half.streaks = streakStates(men, kings);
  half.rows = kingPlacings(kings) * half.streaks;
  half.steps = STEP_LISTS + side * STEP_LIST_BYTES;
  return half;
}

function placingsOf(side: i32, kings: i32): usize {
  const slot = PLACINGS + ((side * (MOST_OF_A_KIND + 1) + kings) << 2);
  if (load<usize>(slot)) return load<usize>(slot);
  const list = heap.alloc(kingPlacings(kings) << 3);
  for (let rank = 0; rank < kingPlacings(kings); rank++) store<u64>(list + (rank << 3), kingsAt(rank, kings, side));
  store<usize>(slot, list);
  return list;
}

export function startCell(whiteMen: u64, blackMen: u64, toProgress: bool): void {
  halfOf(WHITE).men = whiteMen;
  halfOf(BLACK).men = blackMen;
  countsToProgress = toProgress;
  nearest = LONGEST_ENTRY;
  furthest = DRAWN;
  for (let side = WHITE; side <= BLACK; side++) {
    const half = halfOf(side);
    half.stepsEnd = generateSteps(positionOf(half, 0, 0), half.steps);
    for (let at = half.steps; at < half.stepsEnd; at += MOVE_BYTES) moveAt(at).rank = 0;
  }
}

// @inline
export function positionOf(half: Half, ownKings: u64, enemyKings: u64): Node {
  const node = changetype<Node>(NODES);
  node.own = half.men | ownKings;
  node.enemy = half.other.men | enemyKings;
  node.kings = ownKings | enemyKings;
  node.side = half.side;
  if (has(KING_MOVE_LIMIT)) node.clearStreaks();
  return node;
}

/** Gives each position in a row what its moves out of the cell are worth, and counts its other moves. */
export function openRow(half: Half, row: i32): void {
  const other = half.other;
  const ownKings = half.kingsIn(row);
  const start = row * other.rows;
  const men = half.men | other.men;
  const taken = ownKings & men ? allSquares : ownKings | men;
  // A man's move ends its side's streak.
  const restedRow = has(KING_MOVE_LIMIT) ? row - (row % half.streaks) : row;
  for (let column = 0; column < other.rows; column++) {
    const enemyKings = other.kingsIn(column);
    if (enemyKings & taken || ownKings & men) {
      write(half, start + column, DRAWN, 0);
      continue;
    }
    const node = positionOf(half, ownKings, enemyKings);
    if (has(KING_MOVE_LIMIT)) {
      addStreak(node, ownKings, row % half.streaks, half.side);
      addStreak(node, enemyKings, column % other.streaks, other.side);
    }
    open(half, node, start + column, column * half.rows + restedRow);
  }
}

/** `turnedIndex` is where the same kings are in a half of the other side's. */
// @inline
function open(half: Half, node: Node, index: i32, turnedIndex: i32): void {
  if (isDrawnByMaterial(node, LIST)) {
    write(half, index, DRAWN, 0);
    return;
  }
  const jumpers = capturers(node);
  // Any move is worth more than this.
  let best = LOST;
  let escapes = 0;
  if (jumpers) best = asCounted(bestOf(node, LIST, generateCaptures(node, jumpers, LIST)));
  if (!jumpers || has(OPTIONAL_CAPTURE)) {
    for (let at = half.steps; at < half.stepsEnd && best !== WON; at += MOVE_BYTES) {
      const step = moveAt(at);
      if (node.kings & bit(step.to)) continue;
      if (step.rank) best = better(best, before(load<u8>(step.rank + turnedIndex)));
      else best = better(best, asCounted(before(lookUp(node.play(step), LIST))));
    }
    const empty = node.empty;
    for (let kings = node.freeKings; kings; kings &= kings - 1) escapes += count(kingTargets(first(kings), empty));
  }
  if (best === LOST && !escapes) best = entryWithNoMove();
  write(half, index, best, escapes && !(best & 1) ? SAFE : escapes);
}

/** What a move that was looked up is worth here. */
// @inline
function asCounted(worth: i32): i32 {
  return countsToProgress && worth !== DRAWN ? WON + (worth & 1) : worth;
}

// @inline
function write(half: Half, index: i32, entry: i32, escapes: i32): void {
  store<u8>(half.entries + index, entry);
  store<u8>(half.escapes + index, escapes);
  if (entry === DRAWN) return;
  nearest = min(nearest, entry);
  furthest = max(furthest, entry);
}

/** Takes back the steps into the settled positions, from one index up to another, that have some entry. */
export function settleParents(half: Half, entry: i32, from: i32, to: i32): void {
  const wanted = i8x16.splat(<i8>entry);
  for (let start = from; start < to; start += 16) {
    let hits = i8x16.eq(v128.load(half.entries + start), wanted);
    // A loss is only the best so far while an escape is left.
    if (entry & 1) hits = v128.and(hits, i8x16.eq(v128.load(half.escapes + start), i8x16.splat(0)));
    for (let rest = i8x16.bitmask(hits); rest && start + ctz(rest) < to; rest &= rest - 1) {
      takeBackSteps(half, start + ctz(rest), entry);
    }
  }
}

// @inline
function takeBackSteps(half: Half, index: i32, entry: i32): void {
  const mover = half.other;
  const row = <i32>(<u32>index / <u32>mover.rows);
  const column = index - row * mover.rows;
  const kings = mover.kingsIn(column);
  const empty = allSquares ^ (half.men | mover.men | half.kingsIn(row) | kings);
  if (mover.streaks > 1) {
    takeBackStreak(mover, kings, column % mover.streaks, empty, row, entry);
    return;
  }
  for (let rest = kings; rest; rest &= rest - 1) {
    const others = kings ^ bit(first(rest));
    for (let origins = kingTargets(first(rest), empty); origins; origins &= origins - 1) {
      settle(mover, rankKings(others | bit(first(origins)), mover.side) * half.rows + row, entry);
    }
  }
}

/** Only the king with the streak can have moved. Before its first step, any other may have had one. */
function takeBackStreak(mover: Half, kings: u64, state: i32, empty: u64, column: i32, entry: i32): void {
  if (state === 0) return;
  const king = streakingKing(kings, state, mover.side);
  const steps = streakSteps(state);
  for (let origins = kingTargets(first(king), empty); origins; origins &= origins - 1) {
    const origin = bit(first(origins));
    const placing = kings ^ king ^ origin;
    const firstRow = rankKings(placing, mover.side) * mover.streaks;
    for (let earlier = 0; earlier < mover.streaks; earlier++) {
      const isSameKing = earlier > 0 && streakingKing(placing, earlier, mover.side) === origin;
      const stepsBefore = isSameKing ? streakSteps(earlier) : 0;
      if (stepsBefore === steps - 1) settle(mover, (firstRow + earlier) * mover.other.rows + column, entry);
    }
  }
}

/** Entries are met in rising order, so the first win is the quickest and the last escape the longest defence. */
// @inline
function settle(half: Half, index: i32, childEntry: i32): void {
  const escapes = <i32>load<u8>(half.escapes + index);
  if (escapes === 0) return;
  if (childEntry & 1 || escapes === 1) {
    write(half, index, better(load<u8>(half.entries + index), childEntry + 1), 0);
  } else if (escapes !== SAFE) {
    store<u8>(half.escapes + index, escapes - 1);
  }
}

/** Draws the positions that still have an escape. */
export function closeHalf(half: Half): void {
  for (let index = 0, size = half.size; index < size; index++) {
    const entry = load<u8>(half.entries + index);
    store<u8>(half.entries + index, select<i32>(DRAWN, entry, entry & <i32>(load<u8>(half.escapes + index) !== 0)));
  }
}
