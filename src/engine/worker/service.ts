import { defineVariant } from '../../rules/house-rules.ts';
import type { Variant } from '../../rules/variant.ts';
import { FallbackSearcher } from '../fallback/searcher.ts';
import type { KernelAssets } from '../kernel-host/assets.ts';
import { KernelSearcher } from '../kernel-host/searcher.ts';
import type { Searcher, SearchLimits, SearchReport } from '../searcher.ts';
import { type PackedReport, type PackedRoot, type ProgressMessage, packReport, unpackRoot } from './messages.ts';

/** What a worker does. It holds the searcher, and so the hash table, of one variant at a time. */
export class SearchService {
  readonly #post: (message: ProgressMessage) => void;
  #loaded: { readonly variant: Variant; readonly searcher: Searcher } | undefined;

  constructor(post: (message: ProgressMessage) => void) {
    this.#post = post;
  }

  async load({ name, houseRules }: Variant, hashMb: number, kernel: KernelAssets | null): Promise<void> {
    const variant = defineVariant(name, houseRules);
    const searcher = kernel
      ? await KernelSearcher.create(kernel, variant, { hashMb })
      : new FallbackSearcher(variant, hashMb);
    this.#loaded = { variant, searcher };
  }

  addEndgames(tables: Uint8Array): void {
    const { searcher } = this.#loaded!;
    if (searcher instanceof KernelSearcher) searcher.addEndgames(tables);
  }

  search(packed: PackedRoot, limits: SearchLimits, reportsProgress: boolean): PackedReport {
    const { variant, searcher } = this.#loaded!;
    const root = unpackRoot(packed, variant);
    const post = (report: SearchReport) => this.#post({ progress: packReport(report, root.position) });
    return packReport(searcher.search(root, limits, reportsProgress ? post : undefined), root.position);
  }

  clear(): void {
    this.#loaded?.searcher.clear();
  }
}
