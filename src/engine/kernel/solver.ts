// Solves the English endings backwards from the positions with no move, filling the tables of endgames.ts.
import { capturers, generateCaptures } from './captures';
import { choose, DRAWN, indexEndgames, indexOf, isPossible, MOST_PIECES, SQUARE_COUNT, startOf } from './endgames';
import { allSquares, BLACK, bit, crowningRow, first, WHITE } from './geometry';
import { MOVE_BYTES, MOVE_STACK, moveAt } from './move';
import { Node, nodeAt } from './node';
import { countSteps, kingTargets } from './steps';

let tables: usize = 0;
/** For each position still open, how many of its moves are not yet known to lose. */
let escapes: usize = 0;
/** Each set of occupied squares, in the order of the index. */
let placements: usize = 0;
/** The greatest entry written so far. */
let longest = 0;

/** Gives the address of the tables, in which impossible positions are drawn. */
export function solveEndgames(): usize {
  const bytes = indexEndgames();
  tables = heap.alloc(bytes + 16);
  escapes = heap.alloc(bytes);
  placements = heap.alloc(choose(SQUARE_COUNT, MOST_PIECES) * 8);
  for (let pieces = 2; pieces <= MOST_PIECES; pieces++) {
    listPlacements(pieces, allSquares, 0, placements);
    longest = 1;
    for (let index = startOf(pieces); index < startOf(pieces + 1); index++) open(index, pieces);
    for (let entry = 1; entry <= longest; entry++) settleParentsOfAll(entry, pieces);
  }
  return tables;
}

/** Chooses the highest square first, and the rest from those below it. */
function listPlacements(pieces: i32, free: u64, chosen: u64, list: usize): usize {
  if (pieces === 0) {
    store<u64>(list, chosen);
    return list + 8;
  }
  for (let rest = free; rest; rest &= rest - 1) {
    const highest = bit(first(rest));
    list = listPlacements(pieces - 1, free & (highest - 1), chosen | highest, list);
  }
  return list;
}

function positionAt(index: i32, pieces: i32): Node {
  const node = nodeAt(1);
  const ways = choose(SQUARE_COUNT, pieces);
  const offset = index - startOf(pieces);
  let kinds = offset / ways;
  const occupied = load<u64>(placements + (offset - kinds * ways) * 8);
  node.enemy = node.kings = 0;
  for (let rest = occupied; rest; rest &= rest - 1, kinds >>= 2) {
    if (kinds & 2) node.enemy |= bit(first(rest));
    if (kinds & 1) node.kings |= bit(first(rest));
  }
  node.own = occupied ^ node.enemy;
  node.side = WHITE;
  return node;
}

/** Settles a position that has no move or must capture, and counts the moves of any other. */
function open(index: i32, pieces: i32): void {
  const node = positionAt(index, pieces);
  if (!isPossible(node)) return;
  const jumpers = capturers(node);
  const steps = jumpers ? 0 : countSteps(node);
  store<u8>(escapes + index, steps);
  if (steps === 0) settle(index, jumpers ? bestCapture(node, jumpers) : 1);
}

/** Captures lead to smaller endings, which are solved already. */
function bestCapture(node: Node, jumpers: u64): i32 {
  let quickestWin = i32.MAX_VALUE;
  let slowestLoss = 0;
  let canDraw = false;
  for (let at = MOVE_STACK, end = generateCaptures(node, jumpers, at); at < end; at += MOVE_BYTES) {
    const child = node.play(moveAt(at));
    const entry = child.own ? <i32>load<u8>(tables + indexOf(child.own, child.enemy, child.kings, BLACK)) : 1;
    if (entry === DRAWN) canDraw = true;
    else if (entry & 1) quickestWin = min(quickestWin, entry + 1);
    else slowestLoss = max(slowestLoss, entry + 1);
  }
  return quickestWin < i32.MAX_VALUE ? quickestWin : canDraw ? DRAWN : slowestLoss;
}

function settle(index: i32, entry: i32): void {
  store<u8>(tables + index, entry);
  store<u8>(escapes + index, 0);
  longest = max(longest, entry);
}

function settleParentsOfAll(entry: i32, pieces: i32): void {
  const wanted = i8x16.splat(<i8>entry);
  // Each group of positions is a multiple of 16 long.
  for (let index = startOf(pieces), end = startOf(pieces + 1); index < end; index += 16) {
    for (let hits = i8x16.bitmask(i8x16.eq(v128.load(tables + index), wanted)); hits; hits &= hits - 1) {
      settleParents(positionAt(index + ctz(hits), pieces), entry);
    }
  }
}

/** Takes back each step that Black may just have made. */
function settleParents(node: Node, entry: i32): void {
  const empty = node.empty;
  for (let rest = node.enemy; rest; rest &= rest - 1) {
    const to = bit(first(rest));
    const isKing = (node.kings & to) !== 0;
    if (isKing) {
      for (let origins = kingTargets(first(rest), empty); origins; origins &= origins - 1) {
        const ends = to | bit(first(origins));
        settleParent(indexOf(node.enemy ^ ends, node.own, node.kings ^ ends, BLACK), entry);
      }
    }
    if (isKing && !(to & crowningRow(BLACK))) continue;
    for (let origins = ((to >> 6) | (to >> 7)) & empty; origins; origins &= origins - 1) {
      settleParent(indexOf(node.enemy ^ to ^ bit(first(origins)), node.own, node.kings & ~to, BLACK), entry);
    }
  }
}

/** Entries are met in rising order, so the first win is the shortest and the last escape the longest defence. */
function settleParent(index: i32, childEntry: i32): void {
  const left = <i32>load<u8>(escapes + index);
  if (left === 0) return;
  if (childEntry & 1 || left === 1) settle(index, childEntry + 1);
  else store<u8>(escapes + index, left - 1);
}

/** Repeats the byte before wherever the search never looks, so that the tables compress better. */
export function blurEndgames(): void {
  for (let pieces = 2; pieces <= MOST_PIECES; pieces++) {
    listPlacements(pieces, allSquares, 0, placements);
    for (let index = startOf(pieces); index < startOf(pieces + 1); index++) {
      const node = positionAt(index, pieces);
      if (!isPossible(node) || capturers(node)) store<u8>(tables + index, load<u8>(tables + index - 1));
    }
  }
}
