import type { GameNode } from 'crownhead';
import { Engine, type SearchOptions, type SearchResult } from 'crownhead/engine';
import { HOST_TABLES } from '../../data/host-tables.ts';
import { errorText } from '../../ui/errors.ts';

export type Insight =
  | { readonly kind: 'off' }
  | { readonly kind: 'waiting'; readonly node: GameNode }
  | { readonly kind: 'searching' | 'done'; readonly node: GameNode; readonly result: SearchResult }
  | { readonly kind: 'failed'; readonly node: GameNode; readonly cause: string };

export const LINES = 3;
/** A board that is left open should not drain a battery. */
const USUAL_MS = 20_000;
/** Half the cores, so that the device stays usable, but both of two. The engine uses one where it cannot share memory. */
const THREADS = Math.min(navigator.hardwareConcurrency || 1, Math.max(2, navigator.hardwareConcurrency >> 1), 8);
/** Someone who is stepping through a game does not need each position on the way searched. */
const SETTLE_MS = 120;

/** Keeps an engine searching whichever node it is told to follow, until the signal is aborted. */
export class LiveEngine {
  readonly #life: AbortSignal;
  readonly #onChange: () => void;
  #engine: Promise<Engine> | undefined;
  #search = new AbortController();
  #insight: Insight = { kind: 'off' };
  #lacksData = false;

  constructor(life: AbortSignal, onChange: () => void) {
    this.#life = life;
    this.#onChange = onChange;
    life.addEventListener('abort', () => {
      this.#search.abort();
      // One that failed to start has said so already.
      this.#engine?.then((engine) => engine.close()).catch(() => {});
    });
  }

  get insight(): Insight {
    return this.#insight;
  }

  /** Whether a table or network failed to load while this node was searched. */
  get lacksData(): boolean {
    return this.#lacksData;
  }

  /** Without a node it rests. */
  follow(node: GameNode | undefined): void {
    if (node !== (this.#insight.kind === 'off' ? undefined : this.#insight.node)) this.#start(node, USUAL_MS);
  }

  /** Searches the same node again, without a limit. */
  deepen(): void {
    if (this.#insight.kind !== 'off') this.#start(this.#insight.node, Infinity);
  }

  /** A search of the caller's own, for while the engine rests. */
  async search(node: GameNode, options: SearchOptions): Promise<SearchResult> {
    this.#life.throwIfAborted();
    const onWarning = (warning: Error) => {
      console.warn(warning.message);
      this.#lacksData = true;
      this.#onChange();
    };
    this.#engine ??= Engine.create({ threads: THREADS, tables: HOST_TABLES, onWarning }).catch((error: unknown) => {
      this.#engine = undefined;
      throw error;
    });
    return (await this.#engine).search(node, { signal: this.#life, ...options });
  }

  #start(node: GameNode | undefined, timeMs: number): void {
    this.#search.abort();
    this.#search = new AbortController();
    this.#lacksData = false;
    const { signal } = this.#search;
    const become = (insight: Insight) => {
      if (signal.aborted) return;
      this.#insight = insight;
      this.#onChange();
    };
    become(node ? { kind: 'waiting', node } : { kind: 'off' });
    if (!node) return;
    const onProgress = (result: SearchResult) => become({ kind: 'searching', node, result });
    const run = () =>
      this.search(node, { timeMs, lines: LINES, signal, onProgress }).then(
        (result) => become({ kind: 'done', node, result }),
        (error: unknown) => become({ kind: 'failed', node, cause: errorText(error) }),
      );
    setTimeout(() => signal.aborted || run(), SETTLE_MS);
  }
}
