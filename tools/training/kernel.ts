import { readFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { defineVariant, type Rules, type Variant } from 'crownhead';
import { openData } from '../../src/engine/data-file.ts';
import { loadBuiltIn } from '../../src/engine/endings/sources.ts';
import { kernelCovers, loadKernelAssets } from '../../src/engine/kernel-host/assets.ts';
import { Kernel } from '../../src/engine/kernel-host/kernel.ts';
import { NETWORK } from '../../src/engine/kernel-host/network-file.ts';
import { loadNetwork } from '../../src/engine/kernel-host/networks.ts';

const HASH_MB = 8;

/** A kernel with its endgame tables. It has the shipped weights and code unless others are given; null is no weights. */
export async function createKernel(
  variant: Variant,
  weights?: Uint8Array | null,
  module?: WebAssembly.Module,
): Promise<Kernel> {
  const assets = await loadKernelAssets(variant);
  const kernel = await Kernel.create(module ?? assets.module, variant, HASH_MB);
  const chosen = weights === undefined ? assets.weights : weights;
  if (chosen) kernel.useWeights(chosen);
  for (const slice of await loadBuiltIn(variant)) kernel.addSlice(slice);
  return kernel;
}

/** The weights in a network's file. `simple` is none, and no name is those that the variant is shipped with. */
export async function weightsNamed(variant: Variant, name?: string): Promise<Uint8Array | null> {
  if (name === undefined) return loadNetwork(variant);
  return name === 'simple' ? null : openData(readFileSync(name), NETWORK).payload;
}

/** `--rules JSON`. */
export function rulesOption(): Option {
  return new Option('--rules <json>', 'house rules, such as {"flyingKings":true}').argParser((text) =>
    JSON.parse(text),
  );
}

/** The rules that a tool was asked for. Any that the kernel does not play are a usage error. */
export function coveredVariant(command: Command, name = 'english', houseRules?: Partial<Rules>): Variant {
  const variant = defineVariant(name, houseRules);
  if (!kernelCovers(variant)) command.error(`error: the kernel does not play on so large a board`, { exitCode: 2 });
  return variant;
}
