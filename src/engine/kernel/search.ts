// Principal-variation search. Each function gives a score for the mover, and 0 once a limit has stopped it.
import { capturers, generateCaptures } from './captures';
import { advance, earlierOccurrences, isDrawnByRule, isRepetitionDraw } from './draws';
import { tableScore, UNSOLVED } from './endings/probe';
import { boundOf, depthOf, EXACT, entryOf, LOWER, moveOf, scoreOf, UPPER } from './entry';
import { evaluate } from './evaluate';
import { isRaceOver, mustCapture } from './generate';
import { probe, record } from './hashing';
import { isStopped, pauseIfDue, visit } from './limits';
import { clearLine, extendLine } from './line';
import { MOVE_BYTES, moveAt, NO_MOVE } from './move';
import { MAX_PLY, Node } from './node';
import { pickNext, rankCaptures, rankSteps, rewardStep } from './ordering';
import { reductionFor } from './reductions';
import { has, NO_MOVE_WINS } from './rules';
import { FORCED, INFINITE, isForced, LOGIT, WIN } from './score';
import { generateSteps, hasStep } from './steps';
import {
  FORCED_EXTENSION,
  FUTILITY,
  HISTORY,
  NULL_WINDOWS,
  SHALLOW_PROOFS,
  SINGULAR_EXTENSION,
  STATIC_CUTS,
  TABLE,
  uses,
} from './techniques';

/** What `settledScore` gives for a position that has to be searched. */
const UNSETTLED = INFINITE;
/** For each ply left: more than a quiet move is likely to gain. */
const FUTILITY_MARGIN = LOGIT / 2;
/** For each ply of the search that a shallow one stands in for. */
const PROOF_MARGIN = (LOGIT * 2) / 15;
const LEAST_PROOF_DEPTH = 3;
/** For each ply of a search that is too shallow for such a proof, and that the evaluation alone stands in for. */
const STATIC_MARGIN = LOGIT / 5;
/** For each ply: how far all other moves must fall short of the remembered one for that to be singular. */
const SINGULAR_MARGIN = LOGIT / 32;
const LEAST_SINGULAR_DEPTH = 7;

// @inline
function scoreWithNoMove(ply: i32): i32 {
  return has(NO_MOVE_WINS) ? WIN - ply : ply - WIN;
}

/** The score if the game ends here or the endgame tables know it. */
// @inline
function settledScore(node: Node, canCapture: bool, ply: i32, isLeaf: bool, list: usize): i32 {
  if (isRaceOver(node) || !(canCapture || hasStep(node))) return scoreWithNoMove(ply);
  if (isDrawnByRule(node, list)) return 0;
  const earlier = earlierOccurrences(node);
  // A position that comes again can come a third time, so the search takes it for a draw; the tables know better.
  const solved = canCapture || isRepetitionDraw(earlier) ? UNSOLVED : tableScore(node, ply, isLeaf, list);
  if (solved !== UNSOLVED) return solved;
  if (earlier > 0) return 0;
  return ply >= MAX_PLY ? evaluate(node) : UNSETTLED;
}

/** Plays on until the mover has nothing to capture, or may decline to and does. */
function resolveCaptures(node: Node, alpha: i32, beta: i32, ply: i32, list: usize): i32 {
  if (!visit()) return 0;
  clearLine(ply);
  const pieces = capturers(node);
  // Only a repetition needs the key here.
  if (node.reversible >= 4) node.hash();
  const settled = settledScore(node, pieces !== 0, ply, true, list);
  if (settled !== UNSETTLED) return settled;
  let best = mustCapture(pieces) ? -INFINITE : evaluate(node);
  if (!pieces || best >= beta) return best;

  const end = generateCaptures(node, pieces, list);
  if (end - list > MOVE_BYTES) rankCaptures(node, list, end, NO_MOVE);
  for (let at = list; at < end; at += MOVE_BYTES) {
    pickNext(at, end);
    const score = -resolveCaptures(advance(node, moveAt(at)), -beta, -max(alpha, best), ply + 1, end);
    if (score <= best) continue;
    best = score;
    if (score >= beta) break;
    if (score > alpha) extendLine(ply, at);
  }
  return best;
}

function search(node: Node, alpha: i32, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  if (depth <= 0) return resolveCaptures(node, alpha, beta, ply, list);
  return searchDeeply(node, alpha, beta, depth, ply, list);
}

/**
 * The score of the move that led to `child`. Cheap searches go first, and only a move that beats `alpha` in them gets the
 * full one: a reduced search, and with `isScouted` one that asks no more than whether it does.
 */
// @inline
export function searchMove(
  child: Node,
  alpha: i32,
  beta: i32,
  depth: i32,
  reduction: i32,
  isScouted: bool,
  ply: i32,
  list: usize,
): i32 {
  let score = INFINITE;
  if (reduction > 0) score = -search(child, -alpha - 1, -alpha, depth - reduction, ply, list);
  if (score > alpha && isScouted && uses(NULL_WINDOWS)) score = -search(child, -alpha - 1, -alpha, depth, ply, list);
  return score > alpha ? -search(child, -beta, -alpha, depth, ply, list) : score;
}

function searchDeeply(node: Node, alpha: i32, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  pauseIfDue();
  if (!visit()) return 0;
  clearLine(ply);
  node.hash();
  const entry = uses(TABLE) ? probe(node.key) : 0;
  const pieces = capturers(node);
  const settled = settledScore(node, pieces !== 0, ply, false, list);
  if (settled !== UNSETTLED) return settled;
  // No result from here can be quicker than one already found.
  if (alpha >= WIN - ply - 1) return alpha;
  if (beta <= ply + 1 - WIN) return beta;

  const isPrincipal = beta - alpha > 1;
  if (!isPrincipal && depthOf(entry) >= depth) {
    const known = scoreOf(entry, ply);
    if (boundOf(entry) & (known >= beta ? LOWER : UPPER)) return known;
  }

  let tableMove = moveOf(entry);
  const mayPrune = !isPrincipal && !pieces && !isForced(beta);
  if (mayPrune && depth < LEAST_PROOF_DEPTH && uses(STATIC_CUTS)) {
    const assured = evaluate(node) - STATIC_MARGIN * depth;
    if (assured >= beta && !capturers(node.pass())) return assured;
  }
  if (mayPrune && depth >= LEAST_PROOF_DEPTH && uses(SHALLOW_PROOFS) && evaluate(node) >= beta) {
    const proved = proveShallowly(node, beta, depth, ply, list);
    if (proved >= beta) return proved;
    if (tableMove === NO_MOVE && uses(TABLE)) tableMove = moveOf(probe(node.key));
  }
  const isFutile =
    mayPrune && depth < LEAST_PROOF_DEPTH && uses(FUTILITY) && evaluate(node) + FUTILITY_MARGIN * depth <= alpha;

  const stepsStart = pieces ? generateCaptures(node, pieces, list) : list;
  const end = mustCapture(pieces) ? stepsStart : generateSteps(node, stepsStart);
  if (isStopped) return 0;
  const isOnlyMove = end - list === MOVE_BYTES;
  rankSteps(node, stepsStart, end, tableMove);
  if (pieces) rankCaptures(node, list, stepsStart, tableMove);
  let isFirstFree = isOnlyMove && uses(FORCED_EXTENSION);
  if (depth >= LEAST_SINGULAR_DEPTH && !pieces && !isOnlyMove && mayBeSingular(entry, depth, ply)) {
    const bar = scoreOf(entry, ply) - SINGULAR_MARGIN * depth;
    isFirstFree = !hasRival(node, bar, (depth - 3) >> 1, ply, list, end);
    if (isStopped) return 0;
    // Two moves that both refute the position make it safe to trust the shallow search.
    if (!isFirstFree && !isPrincipal && bar >= beta) return bar;
  }

  let best = -INFINITE;
  let bestMove = tableMove;
  let bound = UPPER;
  for (let at = list, tried = 0; at < end; at += MOVE_BYTES, tried++) {
    pickNext(at, end);
    const move = moveAt(at);
    const child = advance(node, move);
    // This far behind, only giving a piece to win more back can still help.
    if (isFutile && best > -FORCED && !capturers(child)) continue;
    const nextDepth = isFirstFree && tried === 0 ? depth : depth - 1;
    const isLate = tried > 0;
    const reduction = isLate && !move.captured ? reductionFor(child, alpha, depth, tried, move.rank, isPrincipal) : 0;
    const score = searchMove(child, alpha, beta, nextDepth, reduction, isLate && isPrincipal, ply + 1, end);
    if (isStopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    bestMove = move.code;
    if (score >= beta) {
      bound = LOWER;
      if (!move.captured && uses(HISTORY)) rewardStep(node, list, at, depth);
      break;
    }
    alpha = score;
    bound = EXACT;
    extendLine(ply, at);
  }
  record(entryOf(node.key, best, bestMove, depth, bound, ply), node.key);
  return best;
}

/** Gives at least `beta` if a much shallower search beats it by so much that the full one is not worth its time. */
// @inline
function proveShallowly(node: Node, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  const margin = PROOF_MARGIN * depth + LOGIT / 5;
  const score = searchDeeply(node, beta + margin - 1, beta + margin, (depth * 3) >> 3, ply, list);
  return isForced(score) ? score : score - margin;
}

/** Whether the table has a good move, from a search nearly as deep as this one. */
// @inline
function mayBeSingular(entry: u64, depth: i32, ply: i32): bool {
  const isTrusted = (boundOf(entry) & LOWER) !== 0 && depthOf(entry) >= depth - 3;
  return isTrusted && !isForced(scoreOf(entry, ply)) && uses(SINGULAR_EXTENSION);
}

/** Whether a shallow search finds that any listed step but the first-ranked reaches a score. */
function hasRival(node: Node, bar: i32, depth: i32, ply: i32, list: usize, end: usize): bool {
  pickNext(list, end);
  for (let at = list + MOVE_BYTES, tried = 1; at < end; at += MOVE_BYTES, tried++) {
    pickNext(at, end);
    const child = advance(node, moveAt(at));
    const reduction = reductionFor(child, bar - 1, depth + 1, tried, moveAt(at).rank, false);
    if (searchMove(child, bar - 1, bar, depth, reduction, false, ply + 1, end) >= bar) return true;
  }
  return false;
}
