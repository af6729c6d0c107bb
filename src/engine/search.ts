import { kernelCovers } from './kernel-host/bitboards.ts';
import { resultOf, type SearchResult } from './result.ts';
import type { SearchLimits, SearchRoot } from './searcher.ts';
import type { EngineWorker } from './worker/engine-worker.ts';
import { packRoot, type TimedReport } from './worker/protocol.ts';

type State = 'wanted' | 'stopping' | 'settled';

/** For a search that was stopped before its turn: it waits for no table, and searches one ply. */
const AT_ONCE = { depth: 1, timeMs: 0, targetMs: 0 };

/** One call of `Engine.search`, from waiting its turn to its answer. */
export class Search {
  readonly result: Promise<SearchResult>;
  readonly #root: SearchRoot;
  readonly #limits: SearchLimits;
  readonly #onProgress: ((result: SearchResult) => void) | undefined;
  #resolve!: (result: SearchResult) => void;
  #reject!: (reason: unknown) => void;
  #state: State = 'wanted';
  #busy: readonly EngineWorker[] = [];
  /** The last word from each worker. */
  readonly #reports: TimedReport[] = [];
  /** The answer of the worker that stopped the others. */
  #firstDone: TimedReport | undefined;
  #shownDepth = 0;

  constructor(root: SearchRoot, limits: SearchLimits, onProgress?: (result: SearchResult) => void) {
    this.#root = root;
    this.#limits = limits;
    this.#onProgress = onProgress;
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get isWanted(): boolean {
    return this.#state !== 'settled';
  }

  /**
   * Takes its turn with the workers, which are free again when this resolves. All search the same position, and help
   * each other only through the hash table. The first to finish stops the rest, and the best report is the answer.
   */
  async run(all: readonly EngineWorker[]): Promise<void> {
    const workers = kernelCovers(this.#root.position.variant) ? all : all.slice(0, 1);
    const root = packRoot(this.#root);
    // A change of variant empties the table, which none may do while another is searching.
    if (workers.length > 1) {
      await Promise.all(workers.map((worker) => worker.call((service) => service.prepare(root.variant, false))));
      if (!this.isWanted) return;
    }
    const share = { ...this.#limits, nodes: Math.ceil(this.#limits.nodes / workers.length) };
    const limits = this.#state === 'stopping' ? { ...share, ...AT_ONCE } : share;
    this.#busy = workers;
    const searches = workers.map(async (worker, index) => {
      const onProgress = this.#onProgress && ((report: TimedReport) => this.#hear(report, index));
      this.#reports[index] = await worker.search(root, limits, onProgress);
      this.#firstDone ??= this.#reports[index];
      this.#halt();
    });
    await Promise.all(searches);
    if (this.isWanted) this.#answer();
  }

  /** Answers with the best that was reported, or else as soon as the workers have stopped. */
  stop(): void {
    if (this.#state !== 'wanted') return;
    this.#state = 'stopping';
    this.#halt();
    if (this.#shownDepth > 0) this.#answer();
  }

  /** Gives an answer that needed no search. */
  settle(result: SearchResult): void {
    this.#state = 'settled';
    this.#resolve(result);
  }

  abort(reason: unknown): void {
    this.#state = 'settled';
    this.#halt();
    this.#reject(reason);
  }

  #halt(): void {
    for (const worker of this.#busy) worker.stop();
    this.#busy = [];
  }

  #hear(report: TimedReport, worker: number): void {
    // After a crash, the first depths come round again.
    if (!this.isWanted || report.depth <= (this.#reports[worker]?.depth ?? 0)) return;
    this.#reports[worker] = report;
    if (report.depth <= this.#shownDepth) return;
    this.#shownDepth = report.depth;
    try {
      this.#onProgress?.(this.#best());
    } catch (error) {
      this.abort(error);
    }
  }

  #answer(): void {
    this.settle(this.#best());
  }

  #best(): SearchResult {
    const best = bestOf([this.#firstDone, ...this.#reports].filter((report) => report !== undefined));
    const nodes = this.#reports.reduce((sum, report) => sum + report.nodes, 0);
    const timeMs = this.#reports.reduce((longest, report) => Math.max(longest, report.timeMs), 0);
    return resultOf({ ...best, nodes }, this.#root.position, timeMs);
  }
}

/** A proof comes before an estimate, as a table answers at depth 1. Then the deepest, and then the first. */
export function bestOf(reports: readonly TimedReport[]): TimedReport {
  const isExact = ({ lines }: TimedReport) => Number(lines[0]!.exact);
  return reports.reduce((best, report) =>
    (isExact(report) - isExact(best) || report.depth - best.depth) > 0 ? report : best,
  );
}
