import { createHash } from 'node:crypto';
import { opponent, type Position, type Side } from 'crownhead';

/** A position that the side to move wins, with one winning move at every step. */
export interface Puzzle {
  /** From the FEN alone, so that saved progress survives mining again. */
  readonly id: string;
  readonly fen: string;
  /** The solver's moves and the best replies in turn, ending on the solver's. */
  readonly solution: readonly string[];
  /** How many plies one must see: the solution's length, or the depth at which the engine finds it if that is more. */
  readonly depth: number;
  /** From 1 to 5, by depth. */
  readonly grade: number;
  /** How many pieces the solver gives up on the way. */
  readonly sacrificed: number;
}

/** The greatest depth of each grade but the last. */
const GRADE_DEPTHS = [3, 5, 7, 9];

export function idOf(fen: string): string {
  return createHash('sha256').update(fen).digest('hex').slice(0, 8);
}

export function gradeOf(depth: number): number {
  return 1 + GRADE_DEPTHS.filter((most) => depth > most).length;
}

/** How many men a side is ahead. A short king counts as a man, since crowning one is seldom a win by itself. */
export function lead(position: Position, side: Side): number {
  const worth = (owner: Side) => {
    const { men, kings } = position.material(owner);
    return men + kings * (position.variant.flyingKings ? 3 : 1);
  };
  return worth(side) - worth(opponent(side));
}

/** A puzzle file: easiest first, and a line for each so that changes can be read. */
export function writePuzzles(variant: string, puzzles: readonly Puzzle[]): string {
  const sorted = puzzles.toSorted((a, b) => a.depth - b.depth || a.id.localeCompare(b.id));
  return `{"variant":"${variant}","puzzles":[\n${sorted.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]}\n`;
}
