import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from 'crownhead';
import { ProgressLine } from '../../src/cli/progress-line.ts';
import { share, withWorkers } from '../pool.ts';
import type { Generator } from './generate-worker.ts';
import { writeWhole } from './samples.ts';

export interface GenerateOptions {
  readonly variant: string;
  /** Null plays with the simple evaluation. */
  readonly weights: Uint8Array | null;
  readonly folder: string;
  readonly positions: number;
  /** For each move. */
  readonly nodes: number;
  readonly tables?: string;
  readonly seed: number;
  readonly workers: number;
}

const POSITIONS_A_FILE = 20_000;

/** Fills a folder with positions from self-play. Each file has its own seed, and those already there are kept. */
export async function generate(options: GenerateOptions): Promise<void> {
  const { variant, weights, folder, positions, nodes } = options;
  const random = seededRandom(options.seed);
  const files = Array.from({ length: Math.ceil(positions / POSITIONS_A_FILE) }, (_, index) => ({
    path: join(folder, `${String(index).padStart(5, '0')}.samples`),
    count: Math.min(POSITIONS_A_FILE, positions - index * POSITIONS_A_FILE),
    seed: Math.floor(random() * 2 ** 32),
  }));
  const missing = files.filter(({ path }) => !existsSync(path));
  if (missing.length === 0) return;

  const progress = new ProgressLine();
  let done = files.length - missing.length;
  await withWorkers<Generator, void>(
    new URL('generate-worker.ts', import.meta.url),
    options.workers,
    async (workers) => {
      await Promise.all(workers.map((worker) => worker.start(variant, weights, options.tables)));
      await share(workers, missing, async (worker, { path, count, seed }) => {
        writeWhole(path, await worker.play(seed, count, nodes));
        done++;
        progress.update(
          () => `Playing ${variant}: ${Math.round((100 * done) / files.length)}% of ${positions} positions`,
        );
      });
    },
  );
  progress.done();
}
