// The file format of training positions; assembly/sample.ts reads the same.
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.ts';

export const TRAINING_FOLDER = join(ROOT, '.training');
export const SAMPLE_BYTES = 32;
/** The kernel's score for odds of e to 1; see kernel/score.ts. */
export const LOGIT = 128;

/** A position with no capture to make, and what self-play found out about it. */
export interface Sample {
  readonly own: bigint;
  readonly enemy: bigint;
  readonly kings: bigint;
  readonly side: number;
  /** The search's score. */
  readonly score: number;
  /** The mover's expected points from 0 to 1, judged by how the game went on. */
  readonly outlook: number;
}

export function encodeSamples(samples: readonly Sample[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  for (const [index, { own, enemy, kings, side, score, outlook }] of samples.entries()) {
    const at = index * SAMPLE_BYTES;
    view.setBigUint64(at, own, true);
    view.setBigUint64(at + 8, enemy, true);
    view.setBigUint64(at + 16, kings, true);
    view.setFloat32(at + 24, outlook, true);
    view.setInt16(at + 28, score, true);
    view.setUint8(at + 30, side);
  }
  return new Uint8Array(view.buffer);
}

export function sampleFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.samples'))
    .sort()
    .map((file) => join(folder, file));
}

/** A run that is interrupted leaves either the whole file or none. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
}

/** What a score is worth, from 0 for a loss to 1 for a win. */
export function pointsFor(score: number): number {
  return 1 / (1 + Math.exp(-score / LOGIT));
}
