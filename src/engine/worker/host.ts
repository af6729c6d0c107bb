import { sameVariant } from '../../rules/house-rules.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { EngineError } from '../errors.ts';
import type { SearchLimits, SearchRoot } from '../searcher.ts';
import { Connection } from './connection.ts';
import { type PackedReport, packRoot } from './messages.ts';

/** How late a worker may be before it is taken for dead, on the first try and on the second. */
const SLACKS_MS = [4000, 60_000];

/** A started worker, and what it has been given. */
interface Session {
  readonly connection: Connection;
  variant?: Variant;
}

/** Keeps a worker ready for an engine: starts it, loads it, and replaces it when it is ended or crashes. */
export class WorkerHost {
  readonly #hashMb: number;
  #session: Session | undefined;
  #slackMs = 0;

  constructor(hashMb: number) {
    this.#hashMb = hashMb;
  }

  /** Runs a task, and once more if the worker fails under it. Tasks must not overlap. */
  async attempt(task: () => Promise<void>, isWanted: () => boolean): Promise<void> {
    let cause: unknown;
    for (const slackMs of SLACKS_MS) {
      if (!isWanted()) return;
      this.#slackMs = slackMs;
      try {
        return await task();
      } catch (error) {
        cause = error;
        this.end();
      }
    }
    throw new EngineError(`the engine's worker failed: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }

  /** Makes sure that a worker is running, with all that it needs to search a position if one is given. */
  async prepare(position?: Position): Promise<void> {
    const session = this.#session?.connection.isAlive ? this.#session : await this.#start();
    if (!position || (session.variant && sameVariant(session.variant, position.variant))) return;
    const { variant } = position;
    await session.connection.call((service) => service.load(variant, this.#hashMb), { firstWordMs: this.#slackMs });
    session.variant = variant;
  }

  /** Searches a position that was prepared. */
  search(root: SearchRoot, limits: SearchLimits, onProgress?: (report: PackedReport) => void): Promise<PackedReport> {
    const restMs = limits.timeMs + this.#slackMs;
    return this.#session!.connection.call(
      (service) => service.search(packRoot(root), limits, onProgress !== undefined),
      { firstWordMs: onProgress ? this.#slackMs : restMs, restMs },
      onProgress,
    );
  }

  /** Empties the hash table, if there is one. */
  async clear(): Promise<void> {
    const connection = this.#session?.connection;
    if (connection?.isAlive) await connection.call((service) => service.clear(), { firstWordMs: this.#slackMs });
  }

  /** Ends the worker, which is the only way to interrupt it without shared memory. */
  end(): void {
    this.#session?.connection.end('it was ended');
  }

  async #start(): Promise<Session> {
    const session = { connection: new Connection() };
    this.#session = session;
    await session.connection.open();
    // Any call will do to learn that it runs.
    await this.clear();
    return session;
  }
}
