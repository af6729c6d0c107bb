// Which move to try first: what the table remembers, then what has refuted positions like this one.
import { count } from './geometry';
import { MOVE_BYTES, moveAt, SQUARES, swapMoves } from './move';
import { Node } from './node';

const MERIT_BITS = 13;
const CAPTURE_RANK = 1 << 16;
const TABLE_RANK = 1 << 20;

/** How well each move of each side has done, within plus or minus 2 to the `MERIT_BITS`. */
const MERITS_BYTES = 2 * (SQUARES + 1) * 2;
const MERITS = memory.data(MERITS_BYTES, 2);

export function clearOrdering(): void {
  memory.fill(MERITS, 0, MERITS_BYTES);
}

// @inline
function meritAddress(side: i32, code: i32): usize {
  return MERITS + (side * (SQUARES + 1) + (code & SQUARES)) * 2;
}

// @inline
export function rankSteps(node: Node, list: usize, end: usize, tableMove: i32): void {
  const side = node.side;
  for (let at = list; at < end; at += MOVE_BYTES) {
    const code = moveAt(at).code;
    moveAt(at).rank = select<i32>(TABLE_RANK, load<i16>(meritAddress(side, code)), (code & SQUARES) === tableMove);
  }
}

export function rankCaptures(node: Node, list: usize, end: usize, tableMove: i32): void {
  for (let at = list; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    const gain = count(move.captured) + count(move.captured & node.kings);
    move.rank = (move.code & SQUARES) === tableMove ? TABLE_RANK : CAPTURE_RANK + gain;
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
  const bonus = min(depth * 256, 2048);
  for (let at = list; at <= refutation; at += MOVE_BYTES) {
    const address = meritAddress(node.side, moveAt(at).code);
    const merit = <i32>load<i16>(address);
    // The nearer a merit is to its limit, the less it moves that way.
    store<i16>(address, merit + select<i32>(bonus, -bonus, at === refutation) - ((merit * bonus) >> MERIT_BITS));
  }
}
