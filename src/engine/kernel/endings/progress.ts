// A slice of results says which moves keep a win, but not which get anywhere. So the root's cell is solved on the spot
// for the plies to the next move that cannot be undone, a little at a time, and is kept until such a move is made.
// Men that step sideways join several cells, which are solved in turn, over and over, until none of them changes.
import { advance, earlierOccurrences } from '../draws';
import { BLACK, bit, count, WHITE } from '../geometry';
import { MOVE_BYTES, moveAt } from '../move';
import { Node, scramble } from '../node';
import { moveAddress, root } from '../root';
import { closeHalf, furthest, Half, halfOf, openRow, setHalf, settleParents, startCell } from './cell';
import { columnNumbers, columnsOf, inColumns, isPlacing } from './columns';
import { DRAWN, LONGEST_ENTRY } from './entry';
import { kingsCoordinate } from './slices';

/** The positions opened in one call: a millisecond's work or less. */
const BATCH = 4096;
/** What is being done before any steps are taken back. */
const OPENING = 0;
const NOT_SETTLED = LONGEST_ENTRY + 2;

/** For each cell, and in it for each side to move: the entries, and then the escapes. */
let area: usize = 0;
let areaBytes = 0;
let entriesBytes = 0;
/** Each side's men and number of kings, when the work began. */
let whiteMen: u64 = 0;
let blackMen: u64 = 0;
let kingCounts = -1;
let cells = 1;
/** How far the work has come: the cell, `OPENING` or the entry whose steps are being taken back, the half, and the place. */
let cell = 0;
let stage = OPENING;
let side = WHITE;
let cursor = 0;
/** These stand for all the entries, after the last pass over the cells and so far in this one. */
let lastDigest: u64 = 0;
let digest: u64 = 0;
let isMeasured = false;

export function forgetCell(): void {
  kingCounts = -1;
}

/** Works on the root's cell, and gives true once it is solved. */
export function measureProgress(): bool {
  if (!isAtHand(root())) begin(root());
  if (isMeasured) return true;
  if (stage === OPENING || stage <= min(furthest, LONGEST_ENTRY)) solveSome();
  else if (cells === 1) isMeasured = true;
  else leaveCell();
  return isMeasured;
}

/** For a listed move that wins or loses, a number that grows with the plies to progress: 0 if it is progress itself. */
export function progressRank(index: i32): i32 {
  const move = moveAt(moveAddress(index));
  if (move.captured || !(root().kings & bit(move.from) || move.isSideways)) return 0;
  // A single cell's entries can be used as they settle. Among several, a later pass may lower any.
  const isReady = isMeasured || (cells === 1 && stage !== OPENING);
  const child = advance(root(), move);
  const entry = isAtHand(root()) && isReady ? settledEntry(child) : NOT_SETTLED;
  if (entry !== NOT_SETTLED) return entry;
  // Until the way is known, the winner at least keeps from going round in a circle.
  child.hash();
  return NOT_SETTLED + earlierOccurrences(child);
}

function settledEntry(node: Node): i32 {
  const row = kingsCoordinate(node, node.own, node.side);
  const index = row * halfOf(node.side ^ 1).rows + kingsCoordinate(node, node.enemy, node.side ^ 1);
  const address = entriesOf(cellOf(menOf(node, WHITE), menOf(node, BLACK)), node.side) + index;
  const entry = <i32>load<u8>(address);
  const canEscape = (entry & 1) !== 0 && load<u8>(address + entriesBytes) !== 0;
  return entry === DRAWN || canEscape || (entry > stage && !isMeasured) ? NOT_SETTLED : entry;
}

// @inline
function piecesOf(node: Node, owner: i32): u64 {
  return node.side === owner ? node.own : node.enemy;
}

function menOf(node: Node, owner: i32): u64 {
  return piecesOf(node, owner) & ~node.kings;
}

function kingCountsOf(node: Node): i32 {
  return count(piecesOf(node, WHITE) & node.kings) | (count(piecesOf(node, BLACK) & node.kings) << 8);
}

function cellOf(white: u64, black: u64): i32 {
  return columnsOf(black) * columnNumbers(white) + columnsOf(white);
}

function entriesOf(number: i32, mover: i32): usize {
  return area + (4 * number + 2 * mover) * entriesBytes;
}

/** Whether a position is in one of the cells that are being solved. */
function isAtHand(node: Node): bool {
  const hasSameMen = isInSameRows(menOf(node, WHITE), whiteMen) && isInSameRows(menOf(node, BLACK), blackMen);
  return hasSameMen && kingCountsOf(node) === kingCounts;
}

function isInSameRows(men: u64, others: u64): bool {
  return count(men) === count(others) && inColumns(men, columnsOf(others)) === others;
}

function begin(node: Node): void {
  kingCounts = kingCountsOf(node);
  whiteMen = menOf(node, WHITE);
  blackMen = menOf(node, BLACK);
  setHalf(WHITE, count(whiteMen), kingCounts & 255);
  setHalf(BLACK, count(blackMen), kingCounts >> 8);
  cells = columnNumbers(whiteMen | blackMen);
  entriesBytes = halfOf(WHITE).size + 16;
  const bytes = 4 * cells * entriesBytes;
  if (bytes > areaBytes) {
    areaBytes = bytes;
    area = heap.alloc(bytes);
  }
  if (cells > 1) memory.fill(area, <u8>DRAWN, bytes);
  lastDigest = digest = 0;
  isMeasured = false;
  enterCellFrom(0);
}

/** Enters the first cell from a number on, and gives false if there is none. */
function enterCellFrom(number: i32): bool {
  for (cell = number; cell < cells; cell++) {
    const whiteColumns = cell % columnNumbers(whiteMen);
    const blackColumns = cell / columnNumbers(whiteMen);
    const white = inColumns(whiteMen, whiteColumns);
    const black = inColumns(blackMen, blackColumns);
    if (white & black || !isPlacing(whiteMen, whiteColumns) || !isPlacing(blackMen, blackColumns)) continue;
    startCell(white, black, true);
    link(halfOf(WHITE));
    link(halfOf(BLACK));
    stage = OPENING;
    side = WHITE;
    cursor = 0;
    return true;
  }
  return false;
}

/** Tells a half where its entries are, and those after each step sideways. */
function link(half: Half): void {
  half.entries = entriesOf(cell, half.side);
  half.escapes = half.entries + entriesBytes;
  for (let at = half.steps; at < half.stepsEnd; at += MOVE_BYTES) {
    const step = moveAt(at);
    if (!step.isSideways) continue;
    const men = half.men ^ step.ends;
    const next = half.side === WHITE ? cellOf(men, half.other.men) : cellOf(half.other.men, men);
    step.rank = <i32>entriesOf(next, half.side ^ 1);
  }
}

function solveSome(): void {
  const half = halfOf(side);
  if (stage === OPENING) {
    const end = min(half.rows, cursor + 1 + BATCH / half.other.rows);
    while (cursor < end) openRow(half, cursor++);
    if (cursor < half.rows) return;
  } else {
    const end = min(half.size, cursor + 8 * BATCH);
    settleParents(half, stage, cursor, end);
    cursor = end;
    if (cursor < half.size) return;
  }
  cursor = 0;
  stage += side;
  side ^= 1;
}

function leaveCell(): void {
  for (let mover = WHITE; mover <= BLACK; mover++) {
    const half = halfOf(mover);
    closeHalf(half);
    for (let index = 0; index < half.size; index += 8) digest = scramble(digest + load<u64>(half.entries + index));
  }
  if (enterCellFrom(cell + 1)) return;
  isMeasured = digest === lastDigest;
  lastDigest = digest;
  digest = 0;
  if (!isMeasured) enterCellFrom(0);
}
