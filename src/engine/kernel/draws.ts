// Draws by repetition, by move count and by material, as src/game/draws.ts and src/rules/outcome.ts define them.
import { capturers } from './captures';
import { bit, count, longDiagonal } from './geometry';
import { CROWNS, MOVE_BYTES, Move, moveAt } from './move';
import { COUNTS_AT, MOST_MOVE_LIMITS, NODE_BYTES, Node } from './node';
import { has, ONE_EACH_DRAWS, SAFE_KINGS_DRAW } from './rules';
import { generateSteps } from './steps';

// What restarts a count: each of these includes the one before.
const CAPTURE_OR_CROWNING = 1;
const CAPTURE_OR_MAN_MOVE = 2;

// The material to which a limit applies; kernel-host/rules.ts has the same list.
const ANY_MATERIAL = 0;
const KINGS_ON_BOTH_SIDES = 1;
const LONE_KING_ON_DIAGONAL = 3;
const LONE_KING_OFF_DIAGONAL = 4;

// What `Node.counting` holds. Each limit's own count is its plies plus one, or 0 while it does not apply.
const NOT_COUNTING = 0;
const COUNTING = 1;
const RUN_OUT = 2;

@unmanaged
class MoveLimit {
  plies: i32;
  restartedBy: i32;
  kind: i32;
  leastPieces: i32;
  mostPieces: i32;
  leastKings: i32;
}

/** What `addMoveLimit` gives for the limit that `Node.clock` counts. It is the usual one, and so is kept cheaply. */
const MAIN_CLOCK = -1;

const MOVE_LIMITS = memory.data(MOST_MOVE_LIMITS * offsetof<MoveLimit>(), 4);
let moveLimits = 0;
/** Some limit may apply though a side has no king. */
let countsWithoutKings = false;
let repetitions = 0;
let clockLimit = i32.MAX_VALUE;
let clockRestartedBy = CAPTURE_OR_MAN_MOVE;

// @inline
function moveLimit(index: i32): MoveLimit {
  return changetype<MoveLimit>(MOVE_LIMITS + index * offsetof<MoveLimit>());
}

// @inline
function countAddress(node: Node, index: i32): usize {
  return changetype<usize>(node) + COUNTS_AT + 2 * index;
}

/** The occurrence of a position that draws, or 0 if none does. */
export function setRepetitions(occurrence: i32): void {
  repetitions = occurrence;
}

/** Gives the number by which `setClock` knows the limit. */
export function addMoveLimit(plies: i32, restartedBy: i32, kind: i32, least: i32, most: i32, kings: i32): i32 {
  if (kind === ANY_MATERIAL && clockLimit === i32.MAX_VALUE) {
    clockLimit = plies;
    clockRestartedBy = restartedBy;
    return MAIN_CLOCK;
  }
  const limit = moveLimit(moveLimits);
  limit.plies = plies;
  limit.restartedBy = restartedBy;
  limit.kind = kind;
  limit.leastPieces = least;
  limit.mostPieces = most;
  limit.leastKings = kings;
  if (kind !== KINGS_ON_BOTH_SIDES && kings === 0) countsWithoutKings = true;
  return moveLimits++;
}

/** Plays a move and keeps the counts that the draw rules need. */
// @inline
export function advance(node: Node, move: Move): Node {
  const child = node.play(move);
  const changesMaterial = (move.captured | (move.code & CROWNS)) !== 0;
  const isKingMove = (node.kings & bit(move.from)) !== 0;
  // The least demanding rule whose count this move restarts.
  const restarts = changesMaterial ? CAPTURE_OR_CROWNING : isKingMove ? i32.MAX_VALUE : CAPTURE_OR_MAN_MOVE;
  const canBeUndone = !changesMaterial && (isKingMove || move.isSideways);
  child.reversible = select<i32>(node.reversible + 1, 0, canBeUndone);
  child.clock = select<i32>(0, node.clock + 1, restarts <= clockRestartedBy);
  child.counting = mayCount(child) ? countLimits(child, node, restarts) : NOT_COUNTING;
  return child;
}

/** Starts the move counts afresh. */
export function startClocks(node: Node): void {
  node.clock = 0;
  node.counting = NOT_COUNTING;
  if (mayCount(node)) node.counting = countLimits(node, node, CAPTURE_OR_CROWNING);
}

/** Sets what a limit that applies here has counted. */
export function setClock(node: Node, limit: i32, plies: i32): void {
  if (limit === MAIN_CLOCK) {
    node.clock = plies;
  } else {
    store<u16>(countAddress(node, limit), plies + 1);
    node.counting = COUNTING;
  }
}

// @inline
function mayCount(node: Node): bool {
  return moveLimits > 0 && (((node.own & node.kings) !== 0 && (node.enemy & node.kings) !== 0) || countsWithoutKings);
}

function countLimits(node: Node, parent: Node, restarts: i32): i32 {
  let state = NOT_COUNTING;
  for (let index = 0; index < moveLimits; index++) {
    const limit = moveLimit(index);
    const goesOn = parent.counting !== NOT_COUNTING && restarts > limit.restartedBy;
    const counted = goesOn ? <i32>load<u16>(countAddress(parent, index)) : 0;
    const isCounting = applies(limit, node, counted);
    store<u16>(countAddress(node, index), isCounting ? counted + 1 : 0);
    if (isCounting) state = max(state, counted >= limit.plies ? RUN_OUT : COUNTING);
  }
  return state;
}

// @inline
function applies(limit: MoveLimit, node: Node, counted: i32): bool {
  const own = node.own;
  const enemy = node.enemy;
  const kings = node.kings;
  if (limit.kind === ANY_MATERIAL) return true;
  if (limit.kind === KINGS_ON_BOTH_SIDES) {
    return (own & kings) !== 0 && (enemy & kings) !== 0 && isWithin(count(own | enemy), limit);
  }
  return facesLoneKing(own, enemy, kings, limit, counted) || facesLoneKing(enemy, own, kings, limit, counted);
}

// @inline
function isWithin(pieces: i32, limit: MoveLimit): bool {
  return pieces >= limit.leastPieces && pieces <= limit.mostPieces;
}

// @inline
function facesLoneKing(strong: u64, weak: u64, kings: u64, limit: MoveLimit, counted: i32): bool {
  if (weak & (weak - 1) || !(weak & kings)) return false;
  if (!isWithin(count(strong), limit) || count(strong & kings) < limit.leastKings) return false;
  if (limit.kind === LONE_KING_ON_DIAGONAL) return (weak & longDiagonal) !== 0;
  return limit.kind !== LONE_KING_OFF_DIAGONAL || counted > 0 || (strong & kings & longDiagonal) !== 0;
}

/** Whether a move count or the material draws the game here, provided that the mover has a move. */
// @inline
export function isDrawnByRule(node: Node, list: usize): bool {
  if (node.clock >= clockLimit || node.counting === RUN_OUT) return true;
  return has(ONE_EACH_DRAWS | SAFE_KINGS_DRAW) && count(node.pieces) === 2 && isOneEachDraw(node, list);
}

export function isOneEachDraw(node: Node, list: usize): bool {
  if (count(node.own) !== 1) return false;
  if (has(ONE_EACH_DRAWS)) return true;
  if (node.kings !== node.pieces || capturers(node)) return false;
  for (let at = list, end = generateSteps(node, list); at < end; at += MOVE_BYTES) {
    if (!capturers(node.play(moveAt(at)))) return true;
  }
  return false;
}

/** How often this position stood on the board before. Its key, and those of the nodes before it, must be known. */
// @inline
export function earlierOccurrences(node: Node): i32 {
  let found = 0;
  for (let back = 4; back <= node.reversible; back += 2) {
    if (changetype<Node>(changetype<usize>(node) - back * NODE_BYTES).key === node.key) found++;
  }
  return found;
}

/** Whether the rules end the game at a position that has stood this often before. */
// @inline
export function isRepetitionDraw(earlier: i32): bool {
  return repetitions > 0 && earlier + 1 >= repetitions;
}
