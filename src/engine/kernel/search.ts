// Principal-variation search. Each function gives a score for the mover, and 0 once a limit has stopped it.
import { capturers, generateCaptures, isThreatened } from './captures';
import { advance, earlierOccurrences, isDrawnByRule, isRepetitionDraw } from './draws';
import { isSolved, solvedScore } from './endgames';
import { evaluate } from './evaluate';
import { isRaceOver } from './generate';
import { isStopped, visit } from './limits';
import { clearLine, extendLine } from './line';
import { MOVE_BYTES, moveAt, NO_MOVE } from './move';
import { MAX_PLY, Node } from './node';
import { pickNext, rankCaptures, rankSteps, rewardStep } from './ordering';
import { has, NO_MOVE_WINS } from './rules';
import { FORCED, INFINITE, isForced, WIN } from './score';
import { countSteps, generateSteps } from './steps';
import { boundOf, depthOf, EXACT, LOWER, moveOf, probe, record, scoreOf, UPPER } from './table';
import {
  FORCED_EXTENSION,
  LATE_PRUNING,
  NULL_WINDOWS,
  REDUCTIONS,
  SHALLOW_PROOFS,
  STANDING_LEAD,
  TABLE,
  THREATS,
  tune,
  uses,
} from './techniques';

/** What `settledScore` gives for a position that has to be searched. */
const UNSETTLED = INFINITE;

// @inline
function scoreWithNoMove(ply: i32): i32 {
  return has(NO_MOVE_WINS) ? WIN - ply : ply - WIN;
}

/** The score if the game ends here or the endgame tables know it. */
// @inline
function settledScore(node: Node, canCapture: bool, ply: i32, list: usize): i32 {
  if (isRaceOver(node) || !(canCapture || countSteps(node) > 0)) return scoreWithNoMove(ply);
  if (isDrawnByRule(node, list)) return 0;
  const earlier = earlierOccurrences(node);
  // A position that comes again can come a third time, so the search takes it for a draw; the tables know better.
  if (!canCapture && isSolved(node) && !isRepetitionDraw(earlier)) return solvedScore(node, ply);
  if (earlier > 0) return 0;
  return ply >= MAX_PLY ? evaluate(node) : UNSETTLED;
}

/** Plays on until nothing can be captured. A depth of 0 also answers one threat to capture. */
function resolveCaptures(node: Node, alpha: i32, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  if (!visit()) return 0;
  clearLine(ply);
  const pieces = capturers(node);
  // Only a repetition needs the key here.
  if (node.reversible >= 4) node.hash();
  const settled = settledScore(node, pieces !== 0, ply, list);
  if (settled !== UNSETTLED) return settled;

  let end: usize;
  if (pieces) {
    end = generateCaptures(node, pieces, list);
    if (end - list > MOVE_BYTES) rankCaptures(node, list, end, NO_MOVE);
  } else if (depth === 0 && uses(THREATS) && isThreatened(node)) {
    end = generateSteps(node, list);
    rankSteps(node, list, end, NO_MOVE);
    depth--;
  } else {
    return evaluate(node);
  }

  let best = -INFINITE;
  for (let at = list; at < end; at += MOVE_BYTES) {
    pickNext(at, end);
    const score = -resolveCaptures(advance(node, moveAt(at)), -beta, -max(alpha, best), depth, ply + 1, end);
    if (score <= best) continue;
    best = score;
    if (score >= beta) break;
    if (score > alpha) extendLine(ply, at);
  }
  return best;
}

// @inline
export function search(node: Node, alpha: i32, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  if (depth <= 0) return resolveCaptures(node, alpha, beta, 0, ply, list);
  return searchDeeply(node, alpha, beta, depth, ply, list);
}

function searchDeeply(node: Node, alpha: i32, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  if (!visit()) return 0;
  clearLine(ply);
  node.hash();
  const entry = uses(TABLE) ? probe(node.key) : 0;
  const pieces = capturers(node);
  const settled = settledScore(node, pieces !== 0, ply, list);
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
  if (!isPrincipal && !pieces && !isForced(beta)) {
    const proved = proveCheaply(node, beta, depth, ply, list);
    if (proved >= beta) return proved;
    if (depth >= 3 && tableMove === NO_MOVE && uses(TABLE)) tableMove = moveOf(probe(node.key));
  }

  const end = pieces ? generateCaptures(node, pieces, list) : generateSteps(node, list);
  const isOnlyMove = end - list === MOVE_BYTES;
  if (!pieces) rankSteps(node, list, end, tableMove);
  else if (!isOnlyMove) rankCaptures(node, list, end, tableMove);
  const nextDepth = isOnlyMove && uses(FORCED_EXTENSION) ? depth : depth - 1;

  let best = -INFINITE;
  let bestMove = tableMove;
  let bound = UPPER;
  for (let at = list, tried = 0; at < end; at += MOVE_BYTES, tried++) {
    pickNext(at, end);
    const move = moveAt(at);
    const child = advance(node, move);
    if (!isPrincipal && !pieces && depth <= 2 && tried >= tune(4) + 2 * depth && best > -FORCED && uses(LATE_PRUNING)) {
      if (!capturers(child)) continue;
    }
    let score = INFINITE;
    if (tried > 0) {
      const reduction = pieces ? 0 : reductionFor(depth, tried, move.rank, isPrincipal);
      if (reduction > 0) score = -search(child, -alpha - 1, -alpha, nextDepth - reduction, ply + 1, end);
      if (score > alpha && isPrincipal && uses(NULL_WINDOWS)) {
        score = -search(child, -alpha - 1, -alpha, nextDepth, ply + 1, end);
      }
    }
    if (score > alpha) score = -search(child, -beta, -alpha, nextDepth, ply + 1, end);
    if (isStopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    bestMove = move.code;
    if (score >= beta) {
      bound = LOWER;
      if (!pieces) rewardStep(node, list, at, depth);
      break;
    }
    alpha = score;
    bound = EXACT;
    extendLine(ply, at);
  }
  record(node.key, best, bestMove, depth, bound, ply);
  return best;
}

/** A score of at least `beta` if the mover is so far ahead that a full search is not worth its time. */
// @inline
function proveCheaply(node: Node, beta: i32, depth: i32, ply: i32, list: usize): i32 {
  if (depth <= 2 + tune(5) && uses(STANDING_LEAD) && !isThreatened(node)) {
    const score = evaluate(node) - tune(0) * depth;
    if (score >= beta) return score;
  }
  if (depth < 3 || !uses(SHALLOW_PROOFS)) return -INFINITE;
  const margin = tune(1) + tune(2) * depth;
  const score = searchDeeply(node, beta + margin - 1, beta + margin, (depth * 2) / 5, ply, list);
  return isForced(score) ? score : score - margin;
}

/** By how much less deeply a step is searched when others were tried before it. */
// @inline
function reductionFor(depth: i32, tried: i32, merit: i32, isPrincipal: bool): i32 {
  if (depth < 2 || !uses(REDUCTIONS)) return 0;
  const growth = (log2(depth) * log2(tried + 1) * tune(3)) >> 12;
  const sixteenths = 8 + tune(6) + ((growth * 5) >> 3) - (isPrincipal ? 16 : 0) - ((merit * tune(7)) >> 12);
  return min(sixteenths >> 4, depth - 1 + tune(8));
}

/** The logarithm in sixteenths, read off a float's exponent. */
// @inline
function log2(value: i32): i32 {
  return (reinterpret<i32>(<f32>value) >> 19) - (127 << 4);
}
