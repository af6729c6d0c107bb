import { oneOf, VariantError } from './errors.ts';
import { MAX_ALGEBRAIC_SIZE } from './layout.ts';
import { checkedRules, checkTogether, RULE_NAMES } from './rule-checks.ts';
import { withSize } from './setup.ts';
import type { Rules, Variant, VariantLike, VariantName } from './variant.ts';
import { deepFreeze, variants } from './variants.ts';

const VARIANT_NAMES = Object.keys(variants) as VariantName[];

/** The variants that are known to be checked, frozen, and true to their `name` and `houseRules`. */
const sound = new WeakSet<Variant>(Object.values(variants));

/**
 * The variant that a name stands for. A `Variant` is returned as it is, but a copy of one is checked and made again,
 * with any changed rules as its house rules. Anything else throws a `VariantError`.
 */
export function getVariant(variant: VariantLike): Variant {
  if (typeof variant !== 'object' || !variant?.houseRules) {
    return variants[oneOf('variant', variant, VARIANT_NAMES, VariantError)];
  }
  if (sound.has(variant)) return variant;
  const { name, title, whiteShownAs, captureSign } = variant;
  const defined = defineVariant(name, Object.fromEntries(RULE_NAMES.map((rule) => [rule, variant[rule]])));
  const shown = { ...defined, title, whiteShownAs, captureSign };
  return JSON.stringify(shown) === JSON.stringify(defined) ? defined : sealed(shown);
}

/**
 * Makes house rules from any variant. Throws a `VariantError` that names a rule which is unknown or impossible.
 * `defineVariant(v.name, v.houseRules)` gives any variant back, so those two fields are all there is to store.
 *
 * @example
 * defineVariant('english', { size: 10, rows: 4, optionalCapture: true, flyingKings: true });
 */
export function defineVariant(base: VariantLike, houseRules: Partial<Rules> = {}): Variant {
  const parent = getVariant(base);
  const changes = checkedRules(houseRules);
  const rules: Variant = { ...withSize(parent, changes.size ?? parent.size), ...changes };
  const notation = rules.size > MAX_ALGEBRAIC_SIZE ? 'numeric' : rules.notation;
  checkTogether(rules);

  const builtIn = variants[parent.name];
  const result = { ...rules, notation };
  const changed = RULE_NAMES.filter((name) => JSON.stringify(result[name]) !== JSON.stringify(builtIn[name]));
  if (changed.length === 0) return builtIn;
  // Without `rows`, a new size would bring its own number of them when the variant is made again.
  const stored = RULE_NAMES.filter((name) => changed.includes(name) || (name === 'rows' && changed.includes('size')));
  return sealed({ ...result, houseRules: Object.fromEntries(stored.map((name) => [name, result[name]])) });
}

/** Whether two variants are the same game. */
export function sameVariant(first: VariantLike, second: VariantLike): boolean {
  const [a, b] = [getVariant(first), getVariant(second)];
  return a === b || (a.name === b.name && JSON.stringify(a.houseRules) === JSON.stringify(b.houseRules));
}

function sealed(variant: Variant): Variant {
  // Spreads give variants many hidden shapes, and the move generator reads those of one shape faster.
  const uniform = deepFreeze(Object.assign({}, variant));
  sound.add(uniform);
  return uniform;
}
