// By how many plies less a late step is searched. One that then looks good is searched again in full.
import { capturers } from './captures';
import { evaluate } from './evaluate';
import { Node } from './node';
import { has, NO_MOVE_WINS } from './rules';
import { LOGIT } from './score';
import { OUTLOOK_REDUCTIONS, REDUCTIONS, ROOT_REDUCTIONS, SACRIFICE_REDUCTIONS, uses } from './techniques';

/** Reductions are added up in these parts of a ply. */
const PLY = 16;
const FOR_SACRIFICE = 10;
const FOR_EACH_LOGIT_SHORT = 20;
const LEAST_ROOT_DEPTH = 3;

/** More when deep, late in the list, of little merit, or with a poor outlook. */
// @inline
export function reductionFor(child: Node, alpha: i32, depth: i32, tried: i32, merit: i32, isPrincipal: bool): i32 {
  if (depth === 1 || !uses(REDUCTIONS)) return 0;
  const usual = 13 + ((lateness(depth, tried) * 9) >> 9) - ((merit * 3) >> 11) - <i32>isPrincipal * PLY;
  return min((usual + forOutlook(child, alpha)) >> 4, depth - 1);
}

export function rootReductionFor(depth: i32, tried: i32): i32 {
  if (depth < LEAST_ROOT_DEPTH || !uses(ROOT_REDUCTIONS)) return 0;
  return min((lateness(depth, tried) * 7) >> 13, depth - 2);
}

// @inline
function forOutlook(child: Node, alpha: i32): i32 {
  // Few sacrifices work, and the forced replies to those that do cost no depth. Where the aim is to lose, most work.
  if (capturers(child)) return uses(SACRIFICE_REDUCTIONS) && !has(NO_MOVE_WINS) ? FOR_SACRIFICE : 0;
  if (!uses(OUTLOOK_REDUCTIONS)) return 0;
  const shortfall = alpha + evaluate(child);
  return max(-PLY, min(2 * PLY, (shortfall * FOR_EACH_LOGIT_SHORT) / LOGIT));
}

// @inline
function lateness(depth: i32, tried: i32): i32 {
  return log2(depth) * log2(tried + 1);
}

/** The logarithm in sixteenths, read off a float's bits. */
// @inline
function log2(value: i32): i32 {
  return (reinterpret<i32>(<f32>value) >> 19) - (127 << 4);
}
