import { quote } from '../rules/errors.ts';
import { EngineError } from './errors.ts';

/** The size of the hash table, in megabytes. */
export const HASH_MB = Object.freeze({ least: 1, usual: 32, most: 1024 });

/** Throws an `EngineError` unless a setting is absent or a number in its range. */
export function checkNumber(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || (typeof value === 'number' && value >= least && value <= most)) return;
  throw new EngineError(`${name} must be a number ${rangeText(least, most)}, not ${shown(value)}`);
}

/** The same for whole numbers. Infinity passes where there is no upper bound. */
export function checkWhole(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || (value === Math.floor(value) && value >= least && value <= most)) return;
  throw new EngineError(`${name} must be a whole number ${rangeText(least, most)}, not ${shown(value)}`);
}

function rangeText(least: number, most: number): string {
  return most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
}

/** The text "3" would otherwise look like a good number. */
function shown(value: unknown): string {
  return typeof value === 'string' ? `the text ${quote(value)}` : quote(value);
}
