// Loads table files as searches come near them, and hands their slices to the workers.
import { startTimer } from '../../game/timer.ts';
import { type Fault, faultOf } from '../../rules/fault.ts';
import type { Variant } from '../../rules/variant.ts';
import * as faults from '../generated/faults.ts';
import { playRules, rulesKey } from '../rules-key.ts';
import type { SearchLimits } from '../searcher.ts';
import { changesTo, type Material, MOST_PIECES, type PieceCounts, piecesIn, total } from './material.ts';
import { builtInSources, type Solver, solvableSources, TableFolder, type TableSource } from './sources.ts';
import type { Slice } from './table-file.ts';

/** What a worker asks for: the tables for a search, or with none given all that there are. */
export interface TableRequest {
  readonly variant: Variant;
  /** The names of the files that it has. */
  readonly held: readonly string[];
  readonly search?: { readonly counts: PieceCounts; readonly limits: SearchLimits } | undefined;
}

export interface LoadedTable {
  readonly name: string;
  readonly slices: readonly Slice[];
}

export interface SupplySetup {
  readonly tables: string | URL | undefined;
  readonly tablePieces: number;
}

/** Something on its way. It has a `value` once it is here, and never rejects. */
interface Download<Value> {
  readonly done: Promise<void>;
  readonly startedAt: number;
  value?: Value;
  failedAt?: number;
}

/** A file that has taken this long holds up no more searches, though `prepare` still waits for it. */
const STALLED_MS = 10_000;
/** What failed is not asked for again by every search. */
const RETRY_MS = 5000;
const FOR_EVER: Patience = { until: Infinity, stalledMs: Infinity };

/** One engine's tables. */
export class TableSupply {
  readonly #folder: TableFolder | undefined;
  readonly #mostPieces: number;
  readonly #solver: Solver;
  readonly #warn: (fault: Fault) => void;
  readonly #downloads = new Map<string, Download<unknown>>();
  readonly #builtIn = new Map<string, TableSource[]>();

  constructor({ tables, tablePieces }: SupplySetup, solver: Solver, warn: (fault: Fault) => void) {
    this.#folder = tables === undefined ? undefined : new TableFolder(tables);
    this.#mostPieces = tablePieces;
    this.#solver = solver;
    this.#warn = warn;
  }

  /** Gives what has arrived by the time that the request can wait. The rest goes on loading for a later one. */
  async supply({ variant, held, search }: TableRequest): Promise<LoadedTable[]> {
    const key = rulesKey(playRules(variant));
    const patience = patienceOf(search?.limits);
    const builtIn = this.#builtIn.get(key) ?? builtInSources(variant);
    this.#builtIn.set(key, builtIn);
    const listing = this.#folder && this.#download(key, this.#folder.listName, () => this.#list(variant, builtIn));
    // Only a position that the folder alone may hold is worth the same wait for the list as for its own file.
    const mayNeedFolder =
      !search || (total(search.counts) <= Math.min(this.#mostPieces, MOST_PIECES) && !holds(builtIn, search.counts));
    if (listing) await until(listing, mayNeedFolder ? patience.needed : patience.useful);

    const isAllowed = (material: Material) => piecesIn(material) <= this.#mostPieces;
    const sources = [...builtIn, ...(listing?.value ?? [])].filter(({ materials }) => materials.some(isAllowed));
    const isInTables = search && holds(sources, search.counts);
    const wanted = sources.flatMap((source) => {
      if (!search || (isInTables && isLookedUp(source, search.counts))) return [{ ...source, wait: patience.needed }];
      return changesToReach(source, search.counts) <= source.reach ? [{ ...source, wait: patience.useful }] : [];
    });
    for (const source of search && !isInTables ? solvableSources(variant, search.counts, this.#solver) : []) {
      if (source.materials.every(isAllowed)) wanted.push({ ...source, wait: patience.solved });
    }
    const coming = wanted
      .filter(({ name }) => !held.includes(name))
      .map(({ name, load, wait }) => ({ name, wait, download: this.#download(key, name, load) }));
    await Promise.all(coming.map(({ download, wait }) => until(download, wait)));
    return coming.flatMap(({ name, download: { value } }) =>
      value ? [{ name, slices: value.filter(({ material }) => isAllowed(material)) }] : [],
    );
  }

  close(): void {
    this.#folder?.close();
  }

  /** The folder's files, but for those that would only repeat the built-in ones. */
  async #list(variant: Variant, builtIn: readonly TableSource[]): Promise<TableSource[]> {
    const covered = new Set(builtIn.flatMap(({ materials }) => materials));
    const sources = this.#folder!.sourcesIn(await this.#folder!.list(), variant);
    return sources.filter(({ materials }) => !materials.every((material) => covered.has(material)));
  }

  #download<Value>(rules: string, name: string, load: () => Promise<Value>): Download<Value> {
    const id = `${rules} ${name}`;
    const known = this.#downloads.get(id) as Download<Value> | undefined;
    if (known && performance.now() < (known.failedAt ?? Infinity) + RETRY_MS) return known;
    const download: Download<Value> = {
      startedAt: performance.now(),
      done: load().then(
        (value) => {
          download.value = value;
        },
        (cause) => {
          download.failedAt = performance.now();
          this.#warn(faults.tableNotLoaded({ file: name, cause: faultOf(cause) }));
        },
      ),
    };
    this.#downloads.set(id, download);
    return download;
  }
}

function changesToReach({ materials }: TableSource, counts: PieceCounts): number {
  return Math.min(...materials.map((material) => changesTo(material, counts)));
}

function holds(sources: readonly TableSource[], counts: PieceCounts): boolean {
  return sources.some((source) => changesToReach(source, counts) === 0);
}

/** Whether a look-up of the moves from a position may need a file: after a crowning, or after any run of captures. */
function isLookedUp({ materials }: TableSource, counts: PieceCounts): boolean {
  const pieces = total(counts);
  return materials.some((material) => changesTo(material, counts) < (piecesIn(material) < pieces ? Infinity : 2));
}

interface Patience {
  /** On `performance.now()`. */
  readonly until: number;
  readonly stalledMs: number;
}

/**
 * How long to wait for the files that hold the position itself, for its solving, and for other files. A position in the
 * tables is looked up unless a clock is running. A search by depth or nodes waits for the others too, so that it repeats.
 */
function patienceOf(limits: SearchLimits | undefined): Record<'needed' | 'solved' | 'useful', Patience> {
  const now = performance.now();
  if (!limits) return { needed: FOR_EVER, solved: FOR_EVER, useful: FOR_EVER };
  const repeats = Math.min(limits.depth, limits.nodes) < Infinity;
  const halfTime = now + Math.min(limits.timeMs, limits.targetMs) / 2;
  return {
    needed: { until: now + limits.targetMs / 2, stalledMs: STALLED_MS },
    // The solver may be slow, but unlike a server it will answer.
    solved: { until: halfTime, stalledMs: Infinity },
    useful: { until: repeats ? halfTime : now, stalledMs: STALLED_MS },
  };
}

async function until(download: Download<unknown>, patience: Patience): Promise<void> {
  const ms = Math.min(patience.until, download.startedAt + patience.stalledMs) - performance.now();
  if (download.value || ms <= 0) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeUp = new Promise<void>((resolve) => {
    timer = startTimer(resolve, ms);
  });
  await Promise.race([download.done, timeUp]);
  clearTimeout(timer);
}
