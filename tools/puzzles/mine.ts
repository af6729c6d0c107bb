import { Game, type Position, seededRandom, type VariantName } from 'crownhead';
import { type Engine, randomOpening } from 'crownhead/engine';
import { lead, type Puzzle } from './puzzle.ts';
import { isQuiet, solve, WINNING } from './solve.ts';

/** Scoring every move in a game, and a first solution of each trap, get this much of the search that confirms. */
const FIRST_LOOK = 1 / 20;
const LONGEST_GAME = 110;
/** In hundredths of a man: the game goes on with any move this near the best, and ends when it is this lopsided. */
const NEARLY_BEST = 15;
const DECIDED = 60;
/** Traps that lie this close in a game tend to be the same idea. */
const PLIES_APART = 12;

/** A position one bad move away from a game. */
interface Trap {
  readonly ply: number;
  readonly position: Position;
}

/**
 * Lets the engine play itself, and solves the traps that it steps round: moves that look safe at a glance, but lose.
 * Gives those that are wanted and that a search of `nodes` confirms, deepest first.
 */
export async function* mineGame(
  engine: Engine,
  variant: VariantName,
  seed: number,
  nodes: number,
  isWanted: (puzzle: Puzzle) => boolean,
): AsyncGenerator<Puzzle> {
  const drafts: (Trap & { draft: Puzzle })[] = [];
  const fewNodes = Math.ceil(nodes * FIRST_LOOK);
  for (const trap of await trapsInGame(engine, variant, fewNodes, seededRandom(seed))) {
    const draft = await solve(engine, trap.position, fewNodes);
    if (draft) drafts.push({ ...trap, draft });
  }
  const merit = ({ solution, sacrificed }: Puzzle) => solution.length + 2 * sacrificed;
  const used: number[] = [];
  for (const { ply, position, draft } of drafts.sort((a, b) => merit(b.draft) - merit(a.draft))) {
    if (!isWanted(draft) || used.some((other) => Math.abs(other - ply) < PLIES_APART)) continue;
    const puzzle = await solve(engine, position, nodes);
    if (!puzzle || !isWanted(puzzle)) continue;
    used.push(ply);
    yield puzzle;
  }
}

async function trapsInGame(engine: Engine, variant: VariantName, nodes: number, random: () => number): Promise<Trap[]> {
  const game = new Game({ variant });
  const traps: Trap[] = [];
  await engine.clear();
  if (variant === 'english') for (const move of await randomOpening(variant, { random })) game.play(move);

  while (!game.outcome && game.node.ply < LONGEST_GAME) {
    const { position, ply } = game.node;
    if (position.moves().length === 1) {
      game.play(position.moves()[0]!);
      continue;
    }
    const glance = await engine.search(game, { depth: 1, lines: Infinity });
    const { lines, score: best, exact } = await engine.search(game, { nodes, lines: Infinity });
    if (exact || Math.abs(best) > DECIDED) break;

    for (const { move, score } of lines) {
      const after = position.play(move);
      const looksSafe = glance.lines.some((line) => line.move === move && line.score > -DECIDED);
      // A puzzle that starts with a capture, or with more pieces, is seldom a shot.
      const isFair = isQuiet(after) && after.moves().length > 1 && lead(after, after.turn) <= 0;
      if (score <= -WINNING && looksSafe && isFair) traps.push({ ply, position: after });
    }
    const sound = lines.filter(({ score }) => score >= best - NEARLY_BEST);
    game.play(sound[Math.floor(random() * sound.length)]!.move);
  }
  return traps;
}
