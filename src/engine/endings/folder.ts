// The layout of a folder that `crownhead tables` makes: a folder for each set of rules, with a file for each pair of
// twin slices, and a list of them all for those who cannot read a directory.
import { EngineError } from '../errors.ts';
import * as faults from '../generated/faults.ts';
import type { DataRules } from '../rules-key.ts';
import { type Material, nameOf, withTwin } from './material.ts';
import { readTable, type Slice } from './table-file.ts';

/** By the key of each set of rules, the names of its files. */
export interface TableList {
  readonly version: number;
  readonly tables: Readonly<Record<string, readonly string[]>>;
}

export const LIST_FILE = 'tables.json';
export const LIST_VERSION = 1;
export const TABLE_EXTENSION = '.table';
/** Where the app looks for such a folder, beside its page. */
export const SITE_FOLDER = 'tables';

export function fileNameOf(material: Material): string {
  return nameOf(material) + TABLE_EXTENSION;
}

/** Like `readTable`, for the file that is named after a material. It throws too if that holds any other. */
export async function readTableOf(material: Material, file: Uint8Array, rules: DataRules): Promise<Slice[]> {
  const slices = await readTable(file, rules);
  const held = slices.map((slice) => slice.material);
  if (held.join() !== withTwin(material).join()) throw new EngineError(faults.tableOtherMaterial());
  return slices;
}
