import type { VariantName } from '../../rules/variant.ts';
import { networkLoaders } from '../generated/networks.ts';

/** Variants that use the network of a near relation, which beat the simple evaluation in a match. */
const BORROWED: Partial<Record<VariantName, VariantName>> = {
  italian: 'english',
  spanish: 'english',
  czech: 'english',
  thai: 'english',
  brazilian: 'russian',
  pool: 'russian',
  frisian: 'international',
  frysk: 'international',
  breakthrough: 'international',
};

/** Loads a variant's own network if weights/ has one, or else the one it borrows. Undefined if there is neither. */
export function networkLoaderFor(variant: VariantName): (typeof networkLoaders)[string] {
  return networkLoaders[variant] ?? networkLoaders[BORROWED[variant] ?? variant];
}
