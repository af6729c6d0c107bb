import { count, crowningRow, first, lastSquare } from './geometry';
import { evaluateNetwork, rows } from './network';
import { Node } from './node';
import { FLYING_KINGS, has, NO_MOVE_WINS } from './rules';
import { LOGIT, MAX_ESTIMATE } from './score';

/** What the simple evaluation gives for a man. */
export const SIMPLE_MAN = 2 * LOGIT;

/** What a position with no capture to make is worth to the mover. */
// @inline
export function evaluate(node: Node): i32 {
  return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, rows ? evaluateNetwork(node) : evaluateSimply(node)));
}

/** Stands in for a network, and so plays the first generation of its training games. */
function evaluateSimply(node: Node): i32 {
  const lead = worth(node.own, node.kings, node.side) - worth(node.enemy, node.kings, node.side ^ 1);
  // A lead counts for more as the board empties, which makes the stronger side trade.
  const score = lead + (2 * lead) / (count(node.pieces) + 2);
  return has(NO_MOVE_WINS) ? -score / 4 : score;
}

/** Material, with a little for men that have advanced and for those that guard the back row. */
function worth(pieces: u64, kings: u64, side: i32): i32 {
  const king = has(FLYING_KINGS) ? 3 * SIMPLE_MAN : (4 * SIMPLE_MAN) / 3;
  let total = count(pieces & kings) * king + count(pieces & ~kings & crowningRow(side ^ 1)) * (SIMPLE_MAN / 10);
  for (let men = pieces & ~kings; men; men &= men - 1) {
    const advance = side ? first(men) : lastSquare - first(men);
    total += SIMPLE_MAN + ((advance * advance) >> 6);
  }
  return total;
}
