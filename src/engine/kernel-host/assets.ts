// Loads what the kernel needs, each part only when it is first wanted.
import { sameVariant } from '../../rules/house-rules.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { variants } from '../../rules/variants.ts';
import { networkLoaderFor } from './networks.ts';

/** What a `KernelSearcher` is made from. It can be sent to a worker. */
export interface KernelAssets {
  readonly module: WebAssembly.Module;
  /** Without them, the simple evaluation is used. */
  readonly weights: Uint8Array | null;
}

const LARGEST_BOARD = 10;
/** With more pieces than this, a search seldom gets down to the four that the tables hold. */
const PIECES_NEAR_THE_TABLES = 12;

let compiled: WebAssembly.Module | undefined;

/** Whether the kernel plays a variant: a built-in one up to 10 by 10, with compulsory captures and no house rules. */
export function kernelCovers(variant: Variant): boolean {
  return sameVariant(variant, variants[variant.name]) && variant.size <= LARGEST_BOARD && !variant.optionalCapture;
}

export async function loadKernelAssets(variant: Variant): Promise<KernelAssets> {
  const loadNetwork = networkLoaderFor(variant.name);
  const [module, weights] = await Promise.all([loadModule(), loadNetwork ? unpack(loadNetwork()) : null]);
  return { module, weights };
}

/** Whether a search from this position has a use for the endgame tables. */
export function wantsEndgames({ variant, pieces }: Position): boolean {
  return sameVariant(variant, variants.english) && pieces.size <= PIECES_NEAR_THE_TABLES;
}

/** The tables of English endings, for `KernelSearcher.addEndgames`. */
export function loadEndgames(): Promise<Uint8Array> {
  return unpack(import('../generated/endgames.ts'));
}

async function loadModule(): Promise<WebAssembly.Module> {
  compiled ??= await WebAssembly.compile(await unpack(import('../generated/kernel.ts')));
  return compiled;
}

/** Each generated module is one string: its bytes, gzipped, in base64. */
async function unpack(module: Promise<{ default: string }>): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob((await module).default);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
