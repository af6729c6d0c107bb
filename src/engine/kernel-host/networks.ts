import type { VariantName } from '../../rules/variant.ts';

/** Variants that use the network of a near relation. */
const BORROWED: Partial<Record<VariantName, VariantName>> = {
  brazilian: 'russian',
  pool: 'russian',
  italian: 'english',
};

/** The name of the file in weights/ that a variant uses. If there is no such file, it has the simple evaluation. */
export function networkNameFor(variant: VariantName): VariantName {
  return BORROWED[variant] ?? variant;
}
