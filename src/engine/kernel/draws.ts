// Draws by repetition, by move count and by material, as src/game/draws.ts and src/rules/outcome.ts define them.
import { capturers } from './captures';
import { bit, count, longDiagonal } from './geometry';
import { CROWNS, MOVE_BYTES, Move, moveAt } from './move';
import { NODE_BYTES, Node } from './node';
import { has, ONE_EACH_DRAWS, ORTHOGONAL, SAFE_KINGS_DRAW } from './rules';
import { generateSteps } from './steps';

// What restarts a count: each of these includes the one before.
const CAPTURE_OR_CROWNING = 1;
const CAPTURE_OR_MAN_MOVE = 2;

// Kinds of ending; kernel-host/rules.ts has the same list.
const KINGS_ON_BOTH_SIDES = 0;
const LONE_KING_ON_DIAGONAL = 2;
const LONE_KING_OFF_DIAGONAL = 3;

@unmanaged
class EndingLimit {
  plies: i32;
  restartedBy: i32;
  kind: i32;
  leastPieces: i32;
  mostPieces: i32;
  leastKings: i32;
}

const MOST_ENDING_LIMITS = 8;
const ENDING_LIMITS = memory.data(MOST_ENDING_LIMITS * offsetof<EndingLimit>(), 4);
let endingLimits = 0;
let repetitions = 0;
let clockLimit = i32.MAX_VALUE;
let clockRestartedBy = CAPTURE_OR_MAN_MOVE;

// @inline
function endingLimit(index: i32): EndingLimit {
  return changetype<EndingLimit>(ENDING_LIMITS + index * offsetof<EndingLimit>());
}

/** The occurrence of a position that draws, or 0 if none does. */
export function setRepetitions(occurrence: i32): void {
  repetitions = occurrence;
}

export function setMoveLimit(plies: i32, restartedBy: i32): void {
  clockLimit = plies;
  clockRestartedBy = restartedBy;
}

export function addEndingLimit(plies: i32, restartedBy: i32, kind: i32, least: i32, most: i32, kings: i32): void {
  const limit = endingLimit(endingLimits++);
  limit.plies = plies;
  limit.restartedBy = restartedBy;
  limit.kind = kind;
  limit.leastPieces = least;
  limit.mostPieces = most;
  limit.leastKings = kings;
}

/** Plays a move and keeps the counts that the draw rules need. */
// @inline
export function advance(node: Node, move: Move): Node {
  const child = node.play(move);
  const changesMaterial = (move.captured | (move.code & CROWNS)) !== 0;
  const isKingMove = (node.kings & bit(move.from)) !== 0;
  // The least demanding rule whose count this move restarts.
  const restarts = changesMaterial ? CAPTURE_OR_CROWNING : isKingMove ? i32.MAX_VALUE : CAPTURE_OR_MAN_MOVE;
  const canBeUndone = !changesMaterial && (isKingMove || (has(ORTHOGONAL) && move.from >> 3 === move.to >> 3));
  child.reversible = select<i32>(node.reversible + 1, 0, canBeUndone);
  child.clock = select<i32>(0, node.clock + 1, restarts <= clockRestartedBy);
  child.endingClocks = hasEndingLimits(child) ? countEndings(child, node.endingClocks, restarts) : 0;
  return child;
}

/** Starts the move counts afresh. */
export function startClocks(node: Node): void {
  node.clock = 0;
  node.endingClocks = hasEndingLimits(node) ? countEndings(node, 0, CAPTURE_OR_CROWNING) : 0;
}

/** Sets what one limit has counted: an ending's by its index, and the general one by -1. */
export function setClock(node: Node, index: i32, plies: i32): void {
  if (index < 0) node.clock = plies;
  else store<u8>(changetype<usize>(node) + index, plies + 1, offsetof<Node>('endingClocks'));
}

// @inline
function hasEndingLimits(node: Node): bool {
  return (node.own & node.kings) !== 0 && (node.enemy & node.kings) !== 0 && endingLimits > 0;
}

function countEndings(node: Node, before: u64, restarts: i32): u64 {
  let clocks: u64 = 0;
  for (let index = 0; index < endingLimits; index++) {
    const limit = endingLimit(index);
    const counted = restarts <= limit.restartedBy ? 0 : <i32>(before >> (<u64>index * 8)) & 255;
    const applies =
      limit.kind === KINGS_ON_BOTH_SIDES
        ? isWithin(count(node.pieces), limit)
        : facesLoneKing(node.own, node.enemy, node.kings, limit, counted) ||
          facesLoneKing(node.enemy, node.own, node.kings, limit, counted);
    if (applies) clocks |= (<u64>min(counted + 1, 255)) << (<u64>index * 8);
  }
  return clocks;
}

// @inline
function isWithin(pieces: i32, limit: EndingLimit): bool {
  return pieces >= limit.leastPieces && pieces <= limit.mostPieces;
}

// @inline
function facesLoneKing(strong: u64, weak: u64, kings: u64, limit: EndingLimit, counted: i32): bool {
  if (weak & (weak - 1) || !isWithin(count(strong), limit) || count(strong & kings) < limit.leastKings) return false;
  if (limit.kind === LONE_KING_ON_DIAGONAL) return (weak & longDiagonal) !== 0;
  return limit.kind !== LONE_KING_OFF_DIAGONAL || counted > 0 || (strong & kings & longDiagonal) !== 0;
}

/** Whether a move count or the material draws the game here, provided that the mover has a move. */
// @inline
export function isDrawnByRule(node: Node, list: usize): bool {
  if (node.clock >= clockLimit) return true;
  if (node.endingClocks && hasEndingRunOut(node)) return true;
  return has(ONE_EACH_DRAWS | SAFE_KINGS_DRAW) && count(node.pieces) === 2 && isOneEachDraw(node, list);
}

function hasEndingRunOut(node: Node): bool {
  for (let index = 0; index < endingLimits; index++) {
    if ((<i32>(node.endingClocks >> (<u64>index * 8)) & 255) > endingLimit(index).plies) return true;
  }
  return false;
}

function isOneEachDraw(node: Node, list: usize): bool {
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
