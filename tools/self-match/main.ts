// Shows what a search technique or a network is worth: npx tsx tools/self-match/main.ts --help
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { seededRandom } from 'crownhead';
import { standing } from '../../src/cli/match/tally.ts';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { Progress } from '../../src/cli/progress.ts';
import { TECHNIQUES } from '../../src/engine/kernel-host/techniques.ts';
import { share, withWorkers } from '../pool.ts';
import { coveredVariant } from '../training/kernel.ts';
import { eloOfPairs } from './elo.ts';
import type { Umpire } from './worker.ts';

interface Options {
  readonly variant?: string;
  readonly weights?: string;
  readonly against?: string;
  readonly without?: string[];
  readonly nodes: number;
  readonly equalTime: boolean;
  readonly games: number;
  readonly seed: number;
  readonly workers: number;
}

const command = new Command('self-match')
  .description('play the kernel against a changed copy of itself')
  .addOption(variantOption())
  .option('--weights <file>', 'the network of the first side, or "simple"; the shipped one unless given')
  .option('--against <file>', 'the same for the second side')
  .addOption(new Option('--without <techniques...>', 'what the second side does without').choices(TECHNIQUES))
  .option('--nodes <count>', 'for each move', wholeNumber(8), 20_000)
  .option('--equal-time', "scale the second side's nodes by its speed; the games then vary from run to run", false)
  .option('--games <count>', 'two for each opening', wholeNumber(4), 400)
  .option('--seed <number>', 'for the openings', wholeNumber(0, 2 ** 31), 1)
  .option('--workers <count>', 'threads', wholeNumber(1, 256), availableParallelism())
  .parse();

const { variant, weights, against, without = [], nodes, equalTime, games, seed, workers } = command.opts<Options>();
const { name } = coveredVariant(command, variant);
const entrants = [
  { weights, without: [], nodes },
  { weights: against, without, nodes },
];
const random = seededRandom(seed);
const seeds = Array.from({ length: Math.ceil(games / 2) }, () => Math.floor(random() * 2 ** 32));
const pairs: number[][] = [];
const progress = new Progress();

function results(): string {
  const count = (points: number) => pairs.flat().filter((each) => each === points).length;
  return standing({ wins: count(1), draws: count(0.5), losses: count(0) });
}

const seconds = await withWorkers<Umpire, string[]>(new URL('worker.ts', import.meta.url), workers, async (umpires) => {
  await Promise.all(umpires.map((umpire) => umpire.start(name, entrants)));
  await share(umpires, seeds, async (umpire, pairSeed) => {
    pairs.push(await umpire.playPair(pairSeed, equalTime));
    progress.update(() => `${2 * pairs.length} of ${2 * seeds.length}: ${results()}`);
  });
  return Promise.all(
    entrants.map(async (_, side) => {
      const times = await Promise.all(umpires.map((umpire) => umpire.usedMs(side)));
      return (times.reduce((sum, ms) => sum + ms) / 1000).toFixed(1);
    }),
  );
});
progress.done();
const { value, low, high } = eloOfPairs(pairs);
console.log(`${results()}: ${value.toFixed(0)} Elo (95% over pairs of games: ${low.toFixed(0)} to ${high.toFixed(0)})`);
console.log(`The first side searched for ${seconds[0]} s, and the second for ${seconds[1]} s`);
