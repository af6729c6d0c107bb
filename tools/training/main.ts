// Learns a variant's evaluation from self-play: npx tsx tools/training/main.ts --help
import { copyFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../../scripts/run.ts';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { type RunOptions, runGeneration, weightsFile } from './generation.ts';
import { coveredVariant } from './kernel.ts';
import { scheduleFor } from './schedule.ts';

interface Options extends RunOptions {
  readonly variant?: string;
  readonly generations?: number;
  readonly install?: boolean;
}

const command = new Command('train')
  .description('play and learn by turns, in .training/; run it again to go on from where it stopped')
  .addOption(variantOption())
  .option('--generations <count>', "the schedule's unless given; beyond its end, the last is repeated", wholeNumber(1))
  .option('--seed <number>', 'for the games and the training', wholeNumber(0, 2 ** 20), 1)
  .option('--workers <count>', 'threads', wholeNumber(1, 256), availableParallelism())
  .option('--install', 'copy the last network to src/engine/weights/')
  .parse();

const options = command.opts<Options>();
const variant = coveredVariant(command, options.variant);
const schedule = scheduleFor(variant.name);
const generations = options.generations ?? schedule.length;

for (let number = 1; number <= generations; number++) {
  await runGeneration(variant, number, schedule[number - 1] ?? schedule.at(-1)!, options);
}
const trained = weightsFile(variant, generations, options);
console.log(`The network is in ${trained}`);
if (options.install) {
  const installed = `src/engine/weights/${variant.name}.bin`;
  copyFileSync(trained, join(ROOT, installed));
  console.log(`It is installed as ${installed}; to use it, run npx tsx scripts/build.ts generated`);
}
