import { Game, type Position, seededRandom, type VariantName } from 'crownhead';
import { type Engine, randomOpening } from 'crownhead/engine';
import { lead, type Puzzle } from './puzzle.ts';
import { hasOneWin, isQuiet, solve, WINNING } from './solve.ts';

/** Nodes for a glance at every position, for a first solution, and for the deeper search that confirms it. */
export interface Effort {
  readonly glance: number;
  readonly solve: number;
  readonly confirm: number;
}

/** Levels that keep their pieces safe from plain captures, yet walk into shots. */
const PLAYING_LEVELS = [2, 3, 4];
const LONGEST_GAME = 120;
/** A game is given up after this many positions in a row that are simply won. */
const MOST_DECIDED = 4;

/** Plays one game between weak levels, and gives the first puzzle in it that is wanted and confirmed. */
export async function mineGame(
  engine: Engine,
  variant: VariantName,
  seed: number,
  effort: Effort,
  isWanted: (puzzle: Puzzle) => boolean,
): Promise<Puzzle | null> {
  for await (const position of promisingPositions(engine, variant, seed, effort.glance)) {
    const draft = await solve(engine, position, effort.solve);
    if (!draft || !isWanted(draft)) continue;
    const puzzle = await solve(engine, position, effort.confirm);
    if (puzzle && puzzle.solution[0] === draft.solution[0] && isWanted(puzzle)) return puzzle;
  }
  return null;
}

async function* promisingPositions(
  engine: Engine,
  variant: VariantName,
  seed: number,
  nodes: number,
): AsyncGenerator<Position> {
  const game = new Game({ variant });
  await engine.clear();
  if (variant === 'english')
    for (const move of await randomOpening(variant, { random: seededRandom(seed) })) game.play(move);
  const player = engine.player({ level: PLAYING_LEVELS[seed % PLAYING_LEVELS.length], seed, timeMs: Infinity });

  for (let decided = 0; decided < MOST_DECIDED && !game.outcome && game.node.ply < LONGEST_GAME; ) {
    const { position } = game;
    // Chosen before the glance, whose findings would otherwise reach the player through the hash table.
    const move = await player.chooseMove(game);
    // A puzzle that starts with a capture, or with more pieces, is seldom a shot.
    if (position.moves().length > 1 && isQuiet(position)) {
      const glance = await engine.search(position, { nodes, lines: 2 });
      if (hasOneWin(glance) && lead(position, position.turn) <= 0) yield position;
      decided = Math.abs(glance.score) > WINNING ? decided + 1 : 0;
      await engine.clear();
    }
    game.play(move);
  }
}
