// Where tables come from: the package itself, a folder or URL that `crownhead tables` made, and the solver.
import * as v from 'valibot';
import type { Rules, Variant } from '../../rules/variant.ts';
import { EngineError } from '../errors.ts';
import * as faults from '../generated/faults.ts';
import { tables } from '../generated/tables.ts';
import { importFromNode } from '../import-from-node.ts';
import { unpack } from '../kernel-host/unpack.ts';
import { differingRules, playRules, rulesKey } from '../rules-key.ts';
import { fileNameOf, LIST_FILE, LIST_VERSION, readTableOf, type TableList } from './folder.ts';
import { kingEndings } from './kings.ts';
import {
  changesTo,
  leadsTo,
  type Material,
  MOST_PIECES,
  materialsUpTo,
  nameOf,
  type PieceCounts,
  piecesIn,
} from './material.ts';
import { readTable, type Slice } from './table-file.ts';

/** A file that can be loaded. */
export interface TableSource {
  /** For messages, and unlike that of any other file for the same rules. */
  readonly name: string;
  /** One of each pair of twins in it. */
  readonly materials: readonly Material[];
  /** It is worth loading for a position that is no more captured pieces and crownings than this from one of them. */
  readonly reach: number;
  load(): Promise<Slice[]>;
}

/** The dearer a file is to get, the surer a search must be of using it. */
const REACH = { builtIn: 8, onDisk: 6, onServer: 3 };

const LIST = v.object({ version: v.literal(LIST_VERSION), tables: v.record(v.string(), v.array(v.string())) });

export function builtInSources(variant: Rules): TableSource[] {
  const rules = playRules(variant);
  const own = tables.filter((table) => differingRules(table.rules, rules).length === 0);
  return own.map(({ pieces, load }) => {
    const covered = Math.max(0, ...own.map((table) => table.pieces).filter((fewer) => fewer < pieces));
    return {
      name: `the built-in table of ${pieces} pieces`,
      materials: materialsUpTo(pieces, variant).filter((material) => piecesIn(material) > covered),
      reach: REACH.builtIn,
      load: async () => readTable(await unpack(load()), rules),
    };
  });
}

/** The slices of the built-in tables, for a tool that runs a kernel in its own thread. */
export async function loadBuiltIn(variant: Rules): Promise<Slice[]> {
  return (await Promise.all(builtInSources(variant).map((source) => source.load()))).flat();
}

/** For such a tool too: the slices in a folder that `crownhead tables` made, but for those that are built in. */
export async function* slicesIn(place: string, variant: Rules): AsyncGenerator<Slice> {
  const builtIn = new Set(builtInSources(variant).flatMap(({ materials }) => materials));
  const folder = new TableFolder(place);
  for (const source of folder.sourcesIn(await folder.list(), variant)) {
    if (!source.materials.every((material) => builtIn.has(material))) yield* await source.load();
  }
}

/** Solves some materials away from the thread that asks, and gives their slices. */
export type Solver = (variant: Variant, materials: readonly Material[]) => Promise<Slice[]>;

/** The table of a position's own ending and of those that follow, if it is one that can be solved on the spot. */
export function solvableSources(variant: Variant, counts: PieceCounts, solver: Solver): TableSource[] {
  const endings = kingEndings(variant);
  const own = endings.find((material) => changesTo(material, counts) === 0);
  if (own === undefined) return [];
  const materials = endings.filter((material) => material === own || leadsTo(own, material));
  return [{ name: `the solved table of ${nameOf(own)}`, materials, reach: 0, load: () => solver(variant, materials) }];
}

/** A folder of tables, on a server or on disk. */
export class TableFolder {
  readonly #place: string;
  readonly #isOnDisk: boolean;
  readonly #use = new AbortController();

  constructor(place: string | URL) {
    this.#place = String(place).replace(/\/?$/, '/');
    this.#isOnDisk = typeof location === 'undefined' && !/^https?:/i.test(this.#place);
  }

  get listName(): string {
    return this.#place + LIST_FILE;
  }

  async list(): Promise<TableList> {
    const text = new TextDecoder().decode(await this.#read(this.listName));
    const list = v.safeParse(v.pipe(v.string(), v.parseJson(), LIST), text);
    if (!list.success) throw new EngineError(faults.tableListUnreadable());
    return list.output;
  }

  sourcesIn(list: TableList, variant: Rules): TableSource[] {
    const rules = playRules(variant);
    const key = rulesKey(rules);
    const listed = new Set(list.tables[key]);
    return materialsUpTo(MOST_PIECES, variant)
      .filter((material) => listed.has(fileNameOf(material)))
      .map((material) => {
        const name = `${this.#place}${key}/${fileNameOf(material)}`;
        const reach = this.#isOnDisk ? REACH.onDisk : REACH.onServer;
        const load = async () => readTableOf(material, await this.#read(name), rules);
        return { name, materials: [material], reach, load };
      });
  }

  /** Ends its downloads, which would keep Node running. */
  close(): void {
    this.#use.abort();
  }

  async #read(name: string): Promise<Uint8Array> {
    if (this.#isOnDisk) {
      const { readFile } = await importFromNode<typeof import('node:fs/promises')>('fs/promises');
      return readFile(name.startsWith('file:') ? new URL(name) : name);
    }
    const response = await fetch(name, { signal: this.#use.signal });
    if (!response.ok) throw new EngineError(faults.tableNotFetched(response.status));
    return new Uint8Array(await response.arrayBuffer());
  }
}
