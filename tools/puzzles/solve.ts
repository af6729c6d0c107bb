import type { Move, Position } from 'crownhead';
import { type Engine, notateLine, type SearchResult } from 'crownhead/engine';
import { gradeOf, idOf, lead, type Puzzle } from './puzzle.ts';

/** In hundredths of a man: the solution must score at least this, and no other move more than `NOT_WINNING`. */
export const WINNING = 90;
const NOT_WINNING = 35;
const SHORTEST = 3;
const LONGEST = 15;

/** Whether a search with two lines found one winning move and no other. */
function hasOneWin({ lines: [best, second] }: SearchResult): boolean {
  return best !== undefined && best.score >= WINNING && (second?.score ?? -Infinity) <= NOT_WINNING;
}

/**
 * Plays a position out until the win is in hand, searching each step afresh with so many nodes.
 * Gives null if at any step there is no winning move, or more than one.
 */
export async function solve(engine: Engine, start: Position, nodes: number): Promise<Puzzle | null> {
  const solver = start.turn;
  const line: Move[] = [];
  // Only the solver's moves must be shown to be the only ones.
  const brief = { nodes: Math.ceil(nodes / 4) };
  let position = start;
  let foundAt = 0;
  await engine.clear();

  while (!position.outcome && !(isQuiet(position) && lead(position, solver) > Math.max(0, lead(start, solver)))) {
    if (line.length > LONGEST) return null;
    const [first, second] = position.moves();
    let move = first!;
    if (second) {
      const isSolver = position.turn === solver;
      const depths: SearchResult[] = [];
      const onProgress = line.length === 0 ? (result: SearchResult) => depths.push(result) : undefined;
      const result = await engine.search(position, isSolver ? { nodes, lines: 2, onProgress } : brief);
      if (isSolver && !hasOneWin(result)) return null;
      move = result.move!;
      foundAt ||= 1 + (depths.findLast((early) => early.move !== move || early.score <= NOT_WINNING)?.depth ?? 0);
    }
    line.push(move);
    position = position.play(move);
  }

  // Forced moves were not searched, and the end of the material count may hide a trap.
  const { score } = await engine.search(position, brief);
  if ((position.turn === solver ? score : -score) < WINNING) return null;
  if (line.length % 2 === 0) line.pop();
  if (line.length < SHORTEST) return null;

  const { fen } = start;
  const depth = Math.max(line.length, foundAt);
  const sacrificed = line.reduce((sum, { captures }, ply) => sum + (ply % 2) * captures.length, 0);
  return { id: idOf(fen), fen, solution: notateLine(start, line), depth, grade: gradeOf(depth), sacrificed };
}

/** Whether the side to move has nothing to capture. */
export function isQuiet(position: Position): boolean {
  return position.moves().every(({ captures }) => captures.length === 0);
}
