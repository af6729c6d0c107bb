// Mines app/puzzles/VARIANT.json from the engine's own games. The same seed and engine give the same puzzles.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import type { VariantName } from 'crownhead';
import { Engine } from 'crownhead/engine';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { mineGame } from './mine.ts';
import { type Puzzle, writePuzzles } from './puzzle.ts';

/** The most of a set that may have one grade, and that may give up no piece. */
const GRADE_SHARE = 0.34;
const PLAIN_SHARE = 0.1;
const GAMES_PER_SEED = 1_000_000;

const {
  variant = 'english',
  count,
  seed,
  nodes,
  add,
  out,
} = new Command('puzzles')
  .addOption(variantOption())
  .option('--count <puzzles>', 'how many the file should hold', wholeNumber(1), 240)
  .option('--seed <number>', 'which games are played', wholeNumber(0, 2000), 1)
  .option('--nodes <count>', 'the search that confirms each step', wholeNumber(1000), 1_000_000)
  .option('--add', 'keep the puzzles that the file holds; use a new seed')
  .option('--out <file>', 'where to write, in place of app/puzzles/VARIANT.json')
  .parse()
  .opts<{ variant?: VariantName; count: number; seed: number; nodes: number; add?: boolean; out?: string }>();

const file = out ?? new URL(`../../app/puzzles/${variant}.json`, import.meta.url);
const puzzles: Puzzle[] = add && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).puzzles : [];
const effort = { glance: Math.ceil(nodes / 200), solve: Math.ceil(nodes / 25), confirm: nodes };

function isWanted({ id, grade, sacrificed, solution }: Puzzle): boolean {
  const share = (isAlike: (other: Puzzle) => boolean) => puzzles.filter(isAlike).length / count;
  return (
    // The same shot with a far-off man placed otherwise is no new puzzle.
    share((other) => other.id === id || other.solution.join() === solution.join()) === 0 &&
    share((other) => other.grade === grade) < GRADE_SHARE &&
    (sacrificed > 0 || share((other) => other.sacrificed === 0) < PLAIN_SHARE)
  );
}

const engine = await Engine.create({ hashMb: 2 });
for (let games = 1; puzzles.length < count; games++) {
  const puzzle = await mineGame(engine, variant, seed * GAMES_PER_SEED + games, effort, isWanted);
  if (!puzzle) continue;
  puzzles.push(puzzle);
  writeFileSync(file, writePuzzles(variant, puzzles));
  console.error(
    `${puzzles.length} of ${count} after ${games} games: grade ${puzzle.grade}, ${puzzle.solution.join(' ')}`,
  );
}
engine.close();
