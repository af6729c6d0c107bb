import type { Remote } from 'comlink';
import { type Fault, faultOf } from '../../rules/fault.ts';
import type { Solver } from '../endings/sources.ts';
import { type SupplySetup, TableSupply } from '../endings/supply.ts';
import { EngineError } from '../errors.ts';
import * as faults from '../generated/faults.ts';
import { loadModule } from '../kernel-host/assets.ts';
import { hashMemory } from '../kernel-host/hash-table.ts';
import { kernelFor } from './assets.ts';
import { EngineWorker } from './engine-worker.ts';
import type { Page } from './protocol.ts';
import type { SearchService } from './service.ts';

/** How many seconds a worker may be silent before it is taken for dead, on the first try and on the second. */
const SILENCES = [4, 60];

export interface WorkerSetup extends SupplySetup {
  readonly hashMb: number;
  readonly threads: number;
  readonly onWarning: (warning: EngineError) => void;
}

/** An engine's workers. It gives them one task at a time, and replaces them all if one fails. */
export class Workers {
  readonly count: number;
  readonly #setup: WorkerSetup;
  readonly #tables: TableSupply;
  readonly #warnings = new Set<string>();
  readonly #solvers = new Set<EngineWorker>();
  #running: readonly EngineWorker[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(setup: WorkerSetup) {
    this.#setup = setup;
    this.#tables = new TableSupply(setup, this.#solve, (fault) => this.warn(fault));
    this.count = canShareMemory() ? setup.threads : 1;
  }

  /** Runs a task after those before it, if it is still wanted, and once more if a worker fails under it. */
  inTurn(task: (workers: readonly EngineWorker[]) => Promise<unknown>, isWanted = () => true): Promise<void> {
    const done = this.#queue.then(() => this.#attempt(task, isWanted));
    // The caller hears of a failure; the next task only needs the workers to be free.
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Makes the same call to every worker, in turn with other tasks. */
  onEach(request: (service: Remote<SearchService>) => Promise<void>): Promise<void> {
    return this.inTurn((workers) => Promise.all(workers.map((worker) => worker.call(request))));
  }

  close(): void {
    this.#isClosed = true;
    this.#end();
    this.#tables.close();
    for (const solver of this.#solvers) solver.end(faults.workerEnded());
  }

  refuseIfClosed(): void {
    if (this.#isClosed) throw new EngineError(faults.engineClosed());
  }

  async #attempt(task: (workers: readonly EngineWorker[]) => Promise<unknown>, isWanted: () => boolean): Promise<void> {
    let cause: unknown;
    for (const seconds of SILENCES) {
      this.refuseIfClosed();
      try {
        if (isWanted() && (this.#running.length === 0 || this.#running.some(({ isAlive }) => !isAlive)))
          await this.#start();
        for (const worker of this.#running) worker.mostMissedPings = seconds;
        if (isWanted()) await task(this.#running);
        return;
      } catch (error) {
        cause = error;
        this.#end();
      }
    }
    this.refuseIfClosed();
    throw new EngineError(faults.workerFailed(faultOf(cause)), { cause });
  }

  async #start(): Promise<void> {
    this.#end();
    const { hashMb } = this.#setup;
    const hash = this.count > 1 ? hashMemory(hashMb, true) : hashMb;
    const page: Omit<Page, 'progress'> = {
      hash: () => hash,
      kernel: (variant) => kernelFor(variant, (fault) => this.warn(fault)),
      tables: (request) => this.#tables.supply(request),
    };
    this.#running = Array.from({ length: this.count }, () => new EngineWorker());
    await Promise.all(this.#running.map((worker) => worker.start(page)));
  }

  /** A worker of its own does it, so that searches go on and can be stopped meanwhile. */
  readonly #solve: Solver = async (variant, materials) => {
    this.refuseIfClosed();
    const worker = new EngineWorker();
    worker.mostMissedPings = Math.max(...SILENCES);
    this.#solvers.add(worker);
    try {
      const [module] = await Promise.all([loadModule(), worker.start()]);
      return await worker.call((service) => service.solve(module, variant, materials));
    } finally {
      worker.end(faults.workerEnded());
      this.#solvers.delete(worker);
    }
  };

  #end(): void {
    for (const worker of this.#running) worker.end(faults.workerEnded());
  }

  /** Every worker meets the same trouble, and may meet it again; once is enough to hear of it. */
  warn(fault: Fault): void {
    if (this.#isClosed || this.#warnings.has(fault.message)) return;
    this.#warnings.add(fault.message);
    this.#setup.onWarning(new EngineError(fault));
  }
}

/** A page that is not cross-origin isolated may still have the class, but cannot send its memory to a worker. */
function canShareMemory(): boolean {
  return (
    typeof SharedArrayBuffer === 'function' &&
    typeof WebAssembly === 'object' &&
    globalThis.crossOriginIsolated !== false
  );
}
