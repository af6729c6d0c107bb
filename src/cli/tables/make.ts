// Makes a folder of tables: each pair of slices is solved, on a core of its own, as soon as those that it leads to are.
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  fileNameOf,
  LIST_FILE,
  LIST_VERSION,
  readTableOf,
  TABLE_EXTENSION,
  type TableList,
} from '../../engine/endings/folder.ts';
import { leadsTo, type Material, materialsUpTo, nameOf } from '../../engine/endings/material.ts';
import { kernelCovers } from '../../engine/kernel-host/assets.ts';
import { playRules, rulesKey } from '../../engine/rules-key.ts';
import { CrownheadError } from '../../rules/errors.ts';
import type { Variant } from '../../rules/variant.ts';
import { fileError, writeOutput } from '../files.ts';
import * as faults from '../generated/faults.ts';
import { newKernel, solveInThread } from './job.ts';

export interface MakeOptions {
  readonly threads: number;
  /** `share` is of the work that this run has to do. */
  readonly onProgress: (progress: { share: number; done: number; total: number }) => void;
  readonly onDamaged: (path: string, error: CrownheadError) => void;
}

/** The kernel holds a slice and its twin at once, a byte a position, and can allocate less than a gigabyte at a time. */
const LARGEST_SLICE = 1e9;

/** Files that are there and sound are kept. */
export async function makeTables(
  variant: Variant,
  pieces: number,
  output: string,
  { threads, onProgress, onDamaged }: MakeOptions,
): Promise<{ made: number; kept: number; bytes: number }> {
  const materials = materialsUpTo(pieces, variant);
  const sizes = await sizesOf(materials, variant, pieces);
  const folder = join(output, rulesKey(playRules(variant)));
  const pathOf = (material: Material) => join(folder, fileNameOf(material));
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw fileError(`cannot make ${folder}`, error);
  });

  const missing: Material[] = [];
  for (const material of materials)
    if (!(await isSound(pathOf(material), material, variant, onDamaged))) missing.push(material);
  const shares = new Map(missing.map((material) => [material, 0]));
  const sum = (part: (material: Material) => number) =>
    missing.reduce((total, material) => total + part(material) * sizes.get(material)!, 0);
  let done = materials.length - missing.length;

  // The list is kept up to date, so that an interrupted run leaves tables that can be used.
  let listing = writeList(output);
  await listing;
  await inOrder(missing, threads, async (material, signal) => {
    const inputs = materials.filter((other) => leadsTo(material, other)).map(pathOf);
    const file = await solveInThread({ variant, material, inputs }, signal, (share) => {
      shares.set(material, share);
      onProgress({ share: sum((each) => shares.get(each)!) / sum(() => 1), done, total: materials.length });
    });
    await writeOutput(pathOf(material), [file]);
    listing = listing.then(() => writeList(output));
    await listing;
    done++;
  });

  const stats = await Promise.all(materials.map((material) => stat(pathOf(material))));
  const bytes = stats.reduce((total, { size }) => total + size, 0);
  return { made: missing.length, kept: materials.length - missing.length, bytes };
}

/** Refuses at once what could not be finished. */
async function sizesOf(materials: Material[], variant: Variant, pieces: number): Promise<Map<Material, number>> {
  if (!kernelCovers(variant)) throw new CrownheadError(faults.tablesBoardTooLarge(variant.title));
  const { exports } = await newKernel(variant);
  const tooLarge = materials.find((material) => exports.sliceSize(material) > LARGEST_SLICE);
  if (tooLarge) throw new CrownheadError(faults.tablesTooLarge({ pieces, material: nameOf(tooLarge) }));
  return new Map(materials.map((material) => [material, exports.sliceSize(material)]));
}

async function isSound(
  path: string,
  material: Material,
  variant: Variant,
  onDamaged: MakeOptions['onDamaged'],
): Promise<boolean> {
  try {
    await readTableOf(material, await readFile(path), playRules(variant));
    return true;
  } catch (error) {
    if (error instanceof CrownheadError) onDamaged(path, error);
    else if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw fileError(`cannot read ${path}`, error);
    return false;
  }
}

/** Runs a task for each material, some at a time, and each after those that it leads to. A failure stops them all. */
async function inOrder(
  materials: readonly Material[],
  threads: number,
  task: (material: Material, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const unfinished = new Set(materials);
  const running = new Map<Material, Promise<void>>();
  const stop = new AbortController();
  const isReady = (material: Material) =>
    !running.has(material) && ![...unfinished].some((other) => leadsTo(material, other));
  try {
    while (unfinished.size > 0) {
      for (const material of [...unfinished].filter(isReady).slice(0, threads - running.size)) {
        const finish = () => void (unfinished.delete(material) && running.delete(material));
        running.set(material, task(material, stop.signal).then(finish));
      }
      await Promise.race(running.values());
    }
  } finally {
    stop.abort();
    await Promise.allSettled(running.values());
  }
}

/** Lists what is in the folder now, whichever run made it. */
async function writeList(output: string): Promise<void> {
  const tables: Record<string, string[]> = {};
  for (const entry of await readdir(output, { withFileTypes: true })) {
    if (!entry.isDirectory() || !/^[0-9a-f]{8}$/.test(entry.name)) continue;
    tables[entry.name] = (await readdir(join(output, entry.name))).filter((name) => name.endsWith(TABLE_EXTENSION));
  }
  const list: TableList = { version: LIST_VERSION, tables };
  await writeOutput(join(output, LIST_FILE), [`${JSON.stringify(list)}\n`]);
}
