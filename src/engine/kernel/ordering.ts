// Which move to try first: what the table remembers, then what has refuted positions like this one.
import { count } from './geometry';
import { MOVE_BYTES, moveAt, SQUARES, swapMoves } from './move';
import { Node } from './node';
import { FOLLOW_UPS, HISTORY, KILLERS, uses } from './techniques';

const MOST_MERIT = 1 << 13;
const TABLE_RANK = 1 << 20;
const KILLER_BONUS = MOST_MERIT;

/** By side and move. */
const MERITS_BYTES = 2 * 4096 * 2;
const MERITS = memory.data(MERITS_BYTES, 2);
/** By side, the square that an earlier move reached, and this move folded to 8 bits. */
const FOLLOW_UP_BYTES = 2 * 64 * 256 * 2;
const REPLIES = memory.data(FOLLOW_UP_BYTES, 2);
const SEQUELS = memory.data(FOLLOW_UP_BYTES, 2);

export function clearOrdering(): void {
  memory.fill(MERITS, 0, MERITS_BYTES);
  memory.fill(REPLIES, 0, FOLLOW_UP_BYTES);
  memory.fill(SEQUELS, 0, FOLLOW_UP_BYTES);
}

// @inline
function meritsOf(node: Node): usize {
  return MERITS + (node.side << 13);
}

// @inline
function followUpsOf(table: usize, earlier: Node): usize {
  return table + (((earlier.side << 6) | ((earlier.arrival >> 6) & 63)) << 9);
}

/** A step's destination, and enough of its origin to tell the ways there apart. */
// @inline
function folded(code: i32): usize {
  return (((code >> 4) & 0xfc) | (code & 3)) << 1;
}

export function rankSteps(node: Node, list: usize, end: usize, tableMove: i32): void {
  const merits = meritsOf(node);
  const replies = followUpsOf(REPLIES, node);
  const sequels = followUpsOf(SEQUELS, node.parent);
  const killer = uses(KILLERS) ? node.killer : -1;
  for (let at = list; at < end; at += MOVE_BYTES) {
    const code = moveAt(at).code & SQUARES;
    let rank = <i32>load<i16>(merits + (code << 1));
    rank += <i32>load<i16>(replies + folded(code)) + <i32>load<i16>(sequels + folded(code));
    moveAt(at).rank = select<i32>(TABLE_RANK, rank + select<i32>(KILLER_BONUS, 0, code === killer), code === tableMove);
  }
}

export function rankCaptures(node: Node, list: usize, end: usize, tableMove: i32): void {
  for (let at = list; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    const gain = count(move.captured) + count(move.captured & node.kings);
    move.rank = (move.code & SQUARES) === tableMove ? TABLE_RANK : gain;
  }
}

/** Brings the best of the moves not yet tried to the front. */
// @inline
export function pickNext(list: usize, end: usize): void {
  let best = list;
  let bestRank = moveAt(list).rank;
  for (let at = list + MOVE_BYTES; at < end; at += MOVE_BYTES) {
    const rank = moveAt(at).rank;
    best = select<usize>(at, best, rank > bestRank);
    bestRank = select<i32>(rank, bestRank, rank > bestRank);
  }
  swapMoves(list, best);
}

/** Credits the step that refuted a position, and debits those tried before it. */
export function rewardStep(node: Node, list: usize, refutation: usize, depth: i32): void {
  const bonus = min(depth * 192, 1536);
  node.killer = moveAt(refutation).code & SQUARES;
  for (let at = list; at <= refutation; at += MOVE_BYTES) {
    const code = moveAt(at).code & SQUARES;
    const change = at === refutation ? bonus : -bonus;
    if (uses(HISTORY)) nudge(meritsOf(node) + (code << 1), change);
    if (!uses(FOLLOW_UPS)) continue;
    nudge(followUpsOf(REPLIES, node) + folded(code), change);
    nudge(followUpsOf(SEQUELS, node.parent) + folded(code), change);
  }
}

/** The nearer a merit is to its limit, the less it moves that way. */
// @inline
function nudge(address: usize, change: i32): void {
  const merit = <i32>load<i16>(address);
  store<i16>(address, merit + change - ((merit * abs(change)) >> 13));
}
