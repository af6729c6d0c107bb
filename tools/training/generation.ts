import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, type Variant } from 'crownhead';
import { sealData } from '../../src/engine/data-file.ts';
import { NETWORK } from '../../src/engine/kernel-host/network-file.ts';
import { startRules } from '../../src/engine/rules-key.ts';
import { fit } from './fit.ts';
import { generate } from './generate.ts';
import { weightsNamed } from './kernel.ts';
import { between, dequantise, quantise, randomParameters, shapeOf, widen, widthOf } from './network.ts';
import { sampleFiles, writeWhole } from './samples.ts';

/** One round of self-play, and of training on its positions. */
export interface Generation {
  readonly positions: number;
  /** For each move of self-play. */
  readonly nodes: number;
  /** A folder of more endgame tables for self-play, whose exact results then reach the labels. */
  readonly tables?: string;
  /** How many generations' positions are trained on, counting this one's. */
  readonly window: number;
  readonly draws: number;
  /** That of the network before, unless given. It cannot shrink. */
  readonly width?: number;
  readonly rate: number;
  readonly outlookShare: number;
  /** How far, from 0 to 1, the fitted network is moved back to the one before, which may have seen far more games. */
  readonly keep: number;
}

export interface Run {
  readonly variant: Variant;
  /** The weights that the first generation plays with and learns on from. Null is the simple evaluation. */
  readonly start: Uint8Array | null;
  readonly folder: string;
  readonly seed: number;
  readonly workers: number;
}

const USUAL_WIDTH = 128;

/** Each seed has its own folders, or a new one would be taken for a run that is already finished. */
function generationFolder({ folder, variant, seed }: Run, number: number): string {
  return join(folder, variant.name, `seed-${seed}`, String(number));
}

/** The network that a generation, counted from 1, ends with. */
export function networkFile(run: Run, number: number): string {
  return join(generationFolder(run, number), 'network.bin');
}

/** Does what is left to do of a generation. The one before it must be finished. */
export async function runGeneration(run: Run, number: number, plan: Generation): Promise<void> {
  if (existsSync(networkFile(run, number))) return;
  const { variant } = run;
  const folder = generationFolder(run, number);
  mkdirSync(folder, { recursive: true });
  const options = { ...plan, workers: run.workers, seed: run.seed * 1000 + number };
  const weights = number > 1 ? await weightsNamed(variant, networkFile(run, number - 1)) : run.start;
  await generate({ ...options, variant: variant.name, weights, folder });

  const width = Math.max(plan.width ?? 0, weights ? widthOf(weights) : USUAL_WIDTH);
  const shape = shapeOf(variant, width);
  const fresh = randomParameters(shape, seededRandom(options.seed));
  const start = weights ? widen(dequantise(weights), widthOf(weights), fresh, width) : fresh;
  const window = Math.min(plan.window, number);
  const files = Array.from({ length: window }, (_, index) =>
    sampleFiles(generationFolder(run, number - window + 1 + index)),
  ).flat();
  const { parameters, error, heldOutError, manValue } = await fit({ ...options, shape, start, files });

  writeWhole(
    networkFile(run, number),
    sealData(
      { ...NETWORK, rules: startRules(variant) },
      quantise(between(parameters, start, plan.keep), shape, manValue),
    ),
  );
  const errors = `error ${error.toFixed(5)}, held out ${heldOutError.toFixed(5)}`;
  console.log(`${variant.name} generation ${number}: ${errors}; a man is ${manValue}`);
}
