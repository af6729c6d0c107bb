// Learns a variant's evaluation from self-play: npx tsx tools/training/main.ts --help
import { copyFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../../scripts/run.ts';
import { tablesOption } from '../../src/cli/engine-options.ts';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { type Generation, networkFile, runGeneration } from './generation.ts';
import { coveredVariant, weightsNamed } from './kernel.ts';
import { TRAINING_FOLDER } from './samples.ts';
import { scheduleFor } from './schedule.ts';

interface Options extends Partial<Generation> {
  readonly variant?: string;
  readonly from?: string;
  readonly generations?: number;
  readonly folder: string;
  readonly seed: number;
  readonly workers: number;
  readonly install?: boolean;
}

const command = new Command('train')
  .description('play and learn by turns; run it again to go on from where it stopped')
  .addOption(variantOption())
  .option('--from <file>', 'the network to start from, or "simple" for none; the shipped one unless given')
  .option('--generations <count>', "the schedule's unless given; beyond its end, the last is repeated", wholeNumber(1))
  .option('--folder <path>', 'where the work is kept', TRAINING_FOLDER)
  .option('--seed <number>', 'for the games and the training', wholeNumber(0, 2 ** 20), 1)
  .option('--workers <count>', 'threads', wholeNumber(1, 256), availableParallelism())
  .option('--install', 'copy the last network to src/engine/weights/')
  .optionsGroup("For each generation still to do, in place of the schedule's:")
  .option('--positions <count>', 'to gather from self-play', wholeNumber(1000))
  .option('--nodes <count>', 'for each move of self-play', wholeNumber(8))
  .addOption(tablesOption())
  .option('--window <count>', "how many generations' positions to learn from", wholeNumber(1))
  .option('--draws <count>', 'how many positions to draw from those', wholeNumber(1))
  .option('--rate <number>', 'the learning rate at first', Number.parseFloat)
  .option('--outlook-share <share>', "how much of a label is the game's course, from 0 to 1", Number.parseFloat)
  .option('--keep <share>', 'how much of the network before to mix back in, from 0 to 1', Number.parseFloat)
  .option(
    '--width <count>',
    'widen the network, to 512 at most',
    (text) => 64 * Math.ceil(wholeNumber(64, 512)(text) / 64),
  )
  .parse();

const { variant: name, from, generations, folder, seed, workers, install, ...changes } = command.opts<Options>();
const variant = coveredVariant(command, name);
const run = { variant, start: await weightsNamed(variant, from), folder, seed, workers };
const schedule = scheduleFor(run.start !== null);
const last = generations ?? schedule.length;

for (let number = 1; number <= last; number++) {
  await runGeneration(run, number, { ...(schedule[number - 1] ?? schedule.at(-1)!), ...changes });
}
console.log(`The network is in ${networkFile(run, last)}`);
if (install) {
  const installed = `src/engine/weights/${variant.name}.bin`;
  copyFileSync(networkFile(run, last), join(ROOT, installed));
  console.log(`It is installed as ${installed}; to use it, run npx tsx scripts/build.ts generated`);
}
