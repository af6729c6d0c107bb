// The position to move from, its past, and the search of its moves. The host deepens that search step by step.
import { advance, earlierOccurrences, isDrawnByRule, isRepetitionDraw, setClock, startClocks } from './draws';
import { evaluate } from './evaluate';
import { countLeaves, generateMoves } from './generate';
import { isStopped, obeyLimits } from './limits';
import { extendLine } from './line';
import { MOVE_BYTES, MOVE_STACK, moveAt, swapMoves } from './move';
import { MAX_HISTORY, NODE_BYTES, Node, nodeAt } from './node';
import { rootReductionFor } from './reductions';
import { INFINITE, isForced, LOGIT } from './score';
import { searchMove } from './search';
import { ASPIRATION, uses } from './techniques';

/** What `searchRoot` gives when a limit stopped it before it had learned anything. */
export const UNFINISHED = INFINITE;

/** How far from the last depth's score the next is first looked for. */
const FIRST_WINDOW = LOGIT / 8;

/** The oldest position is node 1. */
let rootIndex = 0;
let movesEnd = MOVE_STACK;

export function root(): Node {
  return nodeAt(rootIndex);
}

export function clearHistory(): void {
  rootIndex = 0;
}

/** Makes a position the root. The old root, if any, is taken to have led to it by a move that can be undone. */
export function pushPosition(own: u64, enemy: u64, kings: u64, side: i32): void {
  makeRoom();
  const node = nodeAt(++rootIndex);
  node.own = own;
  node.enemy = enemy;
  node.kings = kings;
  node.side = side;
  node.reversible = rootIndex - 1;
  node.clearStreaks();
  node.hash();
  startClocks(node);
}

/** Says how many plain moves in a row one of the root's kings has made. */
export function setRootStreak(square: i32, moves: i32): void {
  root().setStreak(square, moves);
  root().hash();
}

/** Plays one of the listed moves, which makes a new root. */
export function playMove(index: i32): void {
  makeRoom();
  advance(root(), moveAt(moveAddress(index))).hash();
  rootIndex++;
}

/** Undoes some calls of `playMove`. */
export function takeBack(plies: i32): void {
  rootIndex -= plies;
}

/** Forgets the older half of a history that is full. */
function makeRoom(): void {
  if (rootIndex < MAX_HISTORY) return;
  rootIndex = MAX_HISTORY / 2;
  memory.copy(changetype<usize>(nodeAt(1)), changetype<usize>(nodeAt(rootIndex + 1)), rootIndex * NODE_BYTES);
  root().reversible = min(root().reversible, rootIndex - 1);
}

export function setRootClock(limit: i32, plies: i32): void {
  setClock(root(), limit, plies);
}

/** Lists the root's moves, and gives their number. */
export function listMoves(): i32 {
  movesEnd = generateMoves(root(), MOVE_STACK);
  return <i32>((movesEnd - MOVE_STACK) / MOVE_BYTES);
}

/** Takes a move off the list. The last takes its place. */
export function dropMove(index: i32): void {
  movesEnd -= MOVE_BYTES;
  swapMoves(moveAddress(index), movesEnd);
}

export function moveAddress(index: i32): usize {
  return MOVE_STACK + index * MOVE_BYTES;
}

/** Whether the rules draw the game at the root, whose moves have been listed. */
export function isDrawn(): bool {
  return isDrawnByRule(root(), movesEnd) || isRepetitionDraw(earlierOccurrences(root()));
}

export function evaluateRoot(): i32 {
  return evaluate(root());
}

export function perft(depth: i32): f64 {
  return <f64>countLeaves(root(), depth, movesEnd);
}

/** What a listed move is worth if nothing after it is searched. */
export function glanceAt(index: i32): i32 {
  return -evaluate(advance(root(), moveAt(moveAddress(index))));
}

/**
 * Finds the best of the listed moves from an index on, brings it to that index, and leaves its line at ply 0.
 * `guess` is its score at the depth before. If a limit stops it, it gives the best that it had found by then.
 */
export function searchRoot(depth: i32, index: i32, guess: i32): i32 {
  const list = moveAddress(index);
  let margin = depth >= 4 && !isForced(guess) && uses(ASPIRATION) ? FIRST_WINDOW : 2 * INFINITE;
  let alpha = max(guess - margin, -INFINITE);
  let beta = min(guess + margin, INFINITE);
  let found = UNFINISHED;
  while (true) {
    obeyLimits(true);
    const score = searchMoves(list, alpha, beta, depth);
    obeyLimits(false);
    if (score > alpha) found = score;
    if (isStopped || (score > alpha && score < beta)) return found;
    margin *= 2;
    if (score <= alpha) alpha = max(score - margin, -INFINITE);
    else beta = min(score + margin, INFINITE);
  }
}

function searchMoves(list: usize, alpha: i32, beta: i32, depth: i32): i32 {
  let best = -INFINITE;
  for (let at = list, tried = 0; at < movesEnd && best < beta; at += MOVE_BYTES, tried++) {
    const child = advance(root(), moveAt(at));
    const reduction = moveAt(at).captured ? 0 : rootReductionFor(depth, tried);
    const score = searchMove(child, alpha, beta, depth - 1, reduction, tried > 0, 1, movesEnd);
    if (isStopped) break;
    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    extendLine(0, at);
    // The moves that were best before keep their order behind it.
    for (let place = at; place > list; place -= MOVE_BYTES) swapMoves(place, place - MOVE_BYTES);
  }
  return best;
}
