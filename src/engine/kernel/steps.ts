// Moves that capture nothing.
import {
  BLACK,
  bit,
  count,
  crowningRow,
  first,
  LEFT_FILE,
  RIGHT_FILE,
  STEP_DIRECTIONS,
  slide,
  WHITE,
} from './geometry';
import { append, CROWNS } from './move';
import { Node } from './node';
import { FLYING_KINGS, has, ORTHOGONAL } from './rules';

/** Lists the plain moves, and gives the list's end. */
export function generateSteps(node: Node, list: usize): usize {
  const empty = node.empty;
  const men = node.own & ~node.kings;
  const crowning = crowningRow(node.side);
  if (has(ORTHOGONAL)) {
    list = addOrthogonalSteps(list, node.side, men, empty);
  } else if (node.side === WHITE) {
    list = addSteps(list, (men >> 6) & empty, 6, crowning);
    list = addSteps(list, (men >> 7) & empty, 7, crowning);
  } else {
    list = addSteps(list, (men << 6) & empty, -6, crowning);
    list = addSteps(list, (men << 7) & empty, -7, crowning);
  }
  for (let kings = node.freeKings; kings; kings &= kings - 1) {
    const from = first(kings);
    for (let targets = kingTargets(from, empty); targets; targets &= targets - 1) {
      list = append(list, from | (first(targets) << 6), 0);
    }
  }
  return list;
}

/** How many moves `generateSteps` would list. */
// @inline
export function countSteps(node: Node): i32 {
  const empty = node.empty;
  const men = node.own & ~node.kings;
  let steps: i32;
  if (has(ORTHOGONAL)) {
    steps = count((node.side === WHITE ? men >> 8 : men << 8) & empty);
    steps += count(((men & ~LEFT_FILE) >> 1) & empty) + count(((men & ~RIGHT_FILE) << 1) & empty);
  } else {
    const ahead = select<u64>(men >> 6, men << 6, node.side === WHITE);
    steps = count(ahead & empty) + count(select<u64>(men >> 7, men << 7, node.side === WHITE) & empty);
  }
  for (let kings = node.freeKings; kings; kings &= kings - 1) steps += count(kingTargets(first(kings), empty));
  return steps;
}

/** Adds a man's move to each target, from the square `back` bits away. */
// @inline
function addSteps(list: usize, targets: u64, back: i32, crowning: u64): usize {
  for (; targets; targets &= targets - 1) {
    const to = first(targets);
    list = append(list, to * 65 + back + <i32>((crowning >> <u64>to) & 1) * CROWNS, 0);
  }
  return list;
}

function addOrthogonalSteps(list: usize, side: i32, men: u64, empty: u64): usize {
  list = addSteps(list, (side === BLACK ? men << 8 : men >> 8) & empty, side === BLACK ? -8 : 8, crowningRow(side));
  list = addSteps(list, ((men & ~LEFT_FILE) >> 1) & empty, 1, crowningRow(side));
  return addSteps(list, ((men & ~RIGHT_FILE) << 1) & empty, -1, crowningRow(side));
}

// @inline
export function kingTargets(from: i32, empty: u64): u64 {
  if (has(FLYING_KINGS)) return flyingTargets(from, empty);
  const king = bit(from);
  return ((king << 6) | (king << 7) | (king >> 6) | (king >> 7)) & empty;
}

function flyingTargets(from: i32, empty: u64): u64 {
  let targets: u64 = 0;
  for (let direction = 0; direction < STEP_DIRECTIONS; direction += 2) {
    targets |= slide(from, direction, empty) | slide(from, direction | 1, empty);
  }
  return targets;
}
