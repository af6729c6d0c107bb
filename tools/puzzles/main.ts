// Mines app/puzzles/VARIANT.json from the engine's own games. The same seed and engine give the same puzzles.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { Position, type VariantName } from 'crownhead';
import { Engine } from 'crownhead/engine';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { mineGame } from './mine.ts';
import { type Puzzle, writePuzzles } from './puzzle.ts';
import { solve } from './solve.ts';

/** The most of a set that may have one grade, and that may give up no piece. */
const GRADE_SHARE = 0.4;
const PLAIN_SHARE = 0.1;
const GAMES_PER_SEED = 1_000_000;

interface Options {
  readonly variant?: VariantName;
  readonly count: number;
  readonly seed: number;
  readonly nodes: number;
  readonly leastGrade: number;
  readonly add?: boolean;
  readonly recheck?: boolean;
  readonly out?: string;
}

const command = new Command('puzzles')
  .addOption(variantOption())
  .option('--count <puzzles>', 'how many the file should hold', wholeNumber(1), 220)
  .option('--seed <number>', 'which games are played', wholeNumber(0, 2000), 1)
  .option('--nodes <count>', 'the search that confirms each step', wholeNumber(1000), 400_000)
  .option('--least-grade <grade>', 'take only new puzzles that are this hard', wholeNumber(1, 5), 1)
  .option('--add', 'keep the puzzles that the file holds; use a new seed')
  .option('--recheck', 'with --add, first solve those again and drop any that no longer hold')
  .option('--out <file>', 'where to write, in place of app/puzzles/VARIANT.json');
const { variant = 'english', count, seed, nodes, leastGrade, add, recheck, out } = command.parse().opts<Options>();

const file = out ?? new URL(`../../app/puzzles/${variant}.json`, import.meta.url);
const kept: Puzzle[] = add && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).puzzles : [];
const puzzles: Puzzle[] = recheck ? [] : kept;

function isWanted({ id, grade, sacrificed, solution }: Puzzle): boolean {
  const share = (isAlike: (other: Puzzle) => boolean) => puzzles.filter(isAlike).length / count;
  return (
    puzzles.length < count &&
    grade >= leastGrade &&
    // The same shot with a far-off man placed otherwise is no new puzzle.
    share((other) => other.id === id || other.solution.join() === solution.join()) === 0 &&
    share((other) => other.grade === grade) < GRADE_SHARE &&
    (sacrificed > 0 || share((other) => other.sacrificed === 0) < PLAIN_SHARE)
  );
}

const engine = await Engine.create({ hashMb: 16 });
await engine.prepare(variant, { endgames: true });

for (const { fen, solution } of recheck ? kept : []) {
  const puzzle = await solve(engine, Position.fromFen(fen, variant), nodes);
  if (puzzle && puzzle.solution[0] === solution[0]) puzzles.push(puzzle);
  else console.error(`dropped ${fen}`);
}
if (kept.length > 0) writeFileSync(file, writePuzzles(variant, puzzles));

for (let games = 1; puzzles.length < count; games++) {
  for await (const puzzle of mineGame(engine, variant, seed * GAMES_PER_SEED + games, nodes, isWanted)) {
    puzzles.push(puzzle);
    writeFileSync(file, writePuzzles(variant, puzzles));
    console.error(`${puzzles.length} after ${games} games: grade ${puzzle.grade}, ${puzzle.solution.join(' ')}`);
  }
}
engine.close();
