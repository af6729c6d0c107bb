// The tables know nothing of move limits, so their wins are checked against those along the line that comes with them.
import { countdownsAt, type DrawCountdown } from '../../game/draws.ts';
import { type GameNode, TreeNode } from '../../game/node.ts';
import { opponent, type Side } from '../../rules/piece.ts';
import { Position } from '../../rules/position.ts';
import type { Candidate, SearchResult } from '../result.ts';
import { pliesToEnd } from '../searcher.ts';

/** A result found at a node, with `limitMayDraw` wherever that is true. */
export function withLimitWarnings(result: SearchResult, node: GameNode): SearchResult {
  const lines = result.lines.map((line) => (mayBeDrawn(line, node) ? { ...line, limitMayDraw: true as const } : line));
  return { ...result, ...lines[0], lines };
}

function mayBeDrawn({ score, line }: Candidate, start: GameNode): boolean {
  const plies = pliesToEnd(score);
  if (plies === null) return false;
  const atStart = countdownsAt(start);
  // A game that went on past a limit is not bound by it.
  const passed = atStart.flatMap(({ limit, pliesLeft }) => (pliesLeft === 0 ? [limit] : []));
  // Another defence may put off a man's move longer than the line does. The variants' own limits leave room for that.
  const isTooNear = ({ pliesLeft }: DrawCountdown) => pliesLeft > 0 && pliesLeft < plies;
  if (start.position.variant.houseRules.moveLimits && atStart.some(isTooNear)) return true;
  let countdowns: DrawCountdown[] = [];
  let node = start;
  for (const move of line) {
    // The new node knows its parent, which is left as it was.
    node = new TreeNode(node.position.play(move), node as TreeNode, move);
    if (node.position.outcome) return false;
    countdowns = countdownsAt(node).filter(({ limit }) => !passed.includes(limit));
    if (countdowns.some(({ pliesLeft }) => pliesLeft === 0)) return true;
  }
  // The rest of a win is many stretches to a count that each man's move restarts, so its length says nothing of one.
  const isFresh = ({ limit, plies }: DrawCountdown) => plies === 0 && limit.restartedBy === 'capture-or-man-move';
  const winner = score > 0 ? start.position.turn : opponent(start.position.turn);
  const ahead = [...countdowns, ...countdownsOnceCrowned(node.position, winner)];
  return ahead.some((countdown) => !isFresh(countdown) && countdown.pliesLeft < plies - line.length);
}

/** Some limits begin only when the winner has kings, which may be after the line ends. */
function countdownsOnceCrowned({ turn, pieces, variant }: Position, winner: Side): DrawCountdown[] {
  const crowned = [...pieces].map(
    ([square, { side, isKing }]) => [square, { side, isKing: isKing || side === winner }] as const,
  );
  return countdownsAt(new TreeNode(Position.fromSetup({ turn, pieces: new Map(crowned) }, variant)));
}
