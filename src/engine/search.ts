import { kernelCovers, wantsEndgames } from './kernel-host/assets.ts';
import { resultOf, type SearchResult } from './result.ts';
import type { SearchLimits, SearchRoot } from './searcher.ts';
import { waitForEndgamesMs } from './worker/assets.ts';
import type { WorkerHost } from './worker/host.ts';
import { type PackedReport, unpackReport } from './worker/messages.ts';

/** An unwanted search gets this long from its start to end by itself, which saves the worker and its hash table. */
const GRACE_MS = 250;
/**
 * A long analysis starts with a search this short. Someone who steps quickly through a game then ends no workers,
 * each of which Chromium would leave running for two more seconds.
 */
const SPRINT_MS = 200;
const LONG_MS = 2000;
/** A search this short is simply waited for when it is stopped, so it need not report as it goes. */
const BRIEF = { timeMs: 100, kernelNodes: 100_000, kernelDepth: 6 };

type State = 'wanted' | 'stopping' | 'settled';

/** One call of `Engine.search`, from waiting its turn to its answer. */
export class Search {
  readonly result: Promise<SearchResult>;
  readonly #host: WorkerHost;
  readonly #root: SearchRoot;
  readonly #limits: SearchLimits;
  readonly #onProgress: ((result: SearchResult) => void) | undefined;
  #resolve!: (result: SearchResult) => void;
  #reject!: (reason: unknown) => void;
  #state: State = 'wanted';
  #best: PackedReport | undefined;
  /** When the worker began, for as long as it is searching. */
  #busySince: number | undefined;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: WorkerHost, root: SearchRoot, limits: SearchLimits, onProgress?: (result: SearchResult) => void) {
    this.#host = host;
    this.#root = root;
    this.#limits = limits;
    this.#onProgress = onProgress;
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** Takes its turn with the worker, which is free again when this resolves. */
  run(): Promise<void> {
    return this.#host
      .attempt(
        () => this.#attempt(),
        () => this.#state !== 'settled',
      )
      .catch((error) => this.abort(error));
  }

  /** Answers with the best found so far, or else with the first thing found. */
  stop(): void {
    if (this.#state === 'wanted') this.#state = 'stopping';
    if (this.#best && this.#state === 'stopping') this.#answer(this.#best);
  }

  abort(reason: unknown): void {
    this.#reject(reason);
    this.#settle();
  }

  async #attempt(): Promise<void> {
    const { position } = this.#root;
    await this.#host.prepare(position.variant);
    if (wantsEndgames(position)) await this.#host.prepareEndgames(waitForEndgamesMs(position, this.#limits));
    const { timeMs, targetMs, depth, nodes } = this.#limits;
    this.#busySince = performance.now();
    try {
      if (this.#state === 'stopping') return this.#answer(await this.#ask({ ...this.#limits, depth: 1 }));
      const sprints = this.#onProgress && timeMs > LONG_MS && Math.min(targetMs, depth, nodes) === Infinity;
      if (sprints && this.#isOpen) await this.#ask({ ...this.#limits, timeMs: SPRINT_MS });
      if (this.#isOpen)
        this.#answer(await this.#ask({ ...this.#limits, timeMs: sprints ? timeMs - SPRINT_MS : timeMs }));
    } finally {
      clearTimeout(this.#graceTimer);
      this.#busySince = undefined;
    }
  }

  get #isOpen(): boolean {
    return this.#state !== 'settled';
  }

  #ask(limits: SearchLimits): Promise<PackedReport> {
    const isSmall = limits.nodes <= BRIEF.kernelNodes || limits.depth <= BRIEF.kernelDepth;
    const isBrief = limits.timeMs <= BRIEF.timeMs || (isSmall && kernelCovers(this.#root.position.variant));
    const listens = this.#onProgress || !isBrief;
    return this.#host.search(this.#root, limits, listens ? (report) => this.#hear(report) : undefined);
  }

  #hear(report: PackedReport): void {
    // After a sprint or a crash, the first depths come round again.
    if (!this.#isOpen || report.depth <= (this.#best?.depth ?? 0)) return;
    this.#best = report;
    try {
      this.#onProgress?.(this.#resultOf(report));
    } catch (error) {
      this.abort(error);
    }
    if (this.#state === 'stopping') this.#answer(report);
  }

  #answer(report: PackedReport): void {
    if (this.#isOpen) this.#resolve(this.#resultOf(report));
    this.#settle();
  }

  #settle(): void {
    if (!this.#isOpen) return;
    this.#state = 'settled';
    if (this.#busySince === undefined) return;
    this.#graceTimer = setTimeout(() => this.#host.end(), Math.max(0, this.#busySince + GRACE_MS - performance.now()));
  }

  #resultOf(report: PackedReport): SearchResult {
    const timeMs = this.#busySince === undefined ? 0 : performance.now() - this.#busySince;
    return resultOf(unpackReport(report, this.#root.position), timeMs);
  }
}
