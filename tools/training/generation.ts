import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, type Variant } from 'crownhead';
import { fit } from './fit.ts';
import { generate } from './generate.ts';
import { quantise, randomParameters, shapeOf } from './network.ts';
import { sampleFiles, trainingFolder, writeWhole } from './samples.ts';

/** One round of self-play, and of training on its positions. */
export interface Generation {
  readonly positions: number;
  /** For each move of self-play. */
  readonly nodes: number;
  /** How many generations' positions are trained on, counting this one's. */
  readonly window: number;
  readonly draws: number;
  readonly width: number;
  readonly rate: number;
  readonly outlookShare: number;
}

export interface RunOptions {
  readonly seed: number;
  readonly workers: number;
}

/** Each seed has its own folders, or a new one would be taken for a run that is already finished. */
function generationFolder(variant: Variant, number: number, { seed }: RunOptions): string {
  return trainingFolder(variant.name, `seed-${seed}`, String(number));
}

/** The weights that a generation, counted from 1, ends with. */
export function weightsFile(variant: Variant, number: number, run: RunOptions): string {
  return join(generationFolder(variant, number, run), 'network.bin');
}

/** Does what is left to do of a generation. The one before it must be finished. */
export async function runGeneration(
  variant: Variant,
  number: number,
  plan: Generation,
  run: RunOptions,
): Promise<void> {
  if (existsSync(weightsFile(variant, number, run))) return;
  const folderOf = (generation: number) => generationFolder(variant, generation, run);
  const floatsOf = (generation: number) => join(folderOf(generation), `parameters-${plan.width}.floats`);
  const options = { ...plan, workers: run.workers, seed: run.seed * 1000 + number };

  const weights = number > 1 ? readFileSync(weightsFile(variant, number - 1, run)) : null;
  await generate({ ...options, variant: variant.name, weights, folder: folderOf(number) });

  const shape = shapeOf(variant, plan.width);
  const start =
    number > 1 && existsSync(floatsOf(number - 1))
      ? new Float32Array(Uint8Array.from(readFileSync(floatsOf(number - 1))).buffer)
      : randomParameters(shape, seededRandom(options.seed));
  const window = Math.min(plan.window, number);
  const files = Array.from({ length: window }, (_, index) => sampleFiles(folderOf(number - window + 1 + index))).flat();
  const { parameters, error, heldOutError, manValue } = await fit({ ...options, shape, start, files });

  writeWhole(floatsOf(number), new Uint8Array(parameters.buffer));
  writeWhole(weightsFile(variant, number, run), quantise(parameters, shape, manValue));
  const errors = `error ${error.toFixed(5)}, held out ${heldOutError.toFixed(5)}`;
  console.log(`${variant.name} generation ${number}: ${errors}; a man is ${manValue}`);
}
