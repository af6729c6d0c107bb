import { quote, VariantError } from './errors.ts';
import { MAX_SIZE, MIN_SIZE } from './layout.ts';
import { SIDES } from './piece.ts';
import { CAPTURE_PRIORITIES } from './priority.ts';
import type { Rules } from './variant.ts';

/** House rules come from files and links too, so each is checked as if it were untyped. */
interface Check {
  readonly expected: string;
  accepts(value: unknown): boolean;
}

const oneOf = (...values: unknown[]): Check => ({
  expected: values.join(' or '),
  accepts: (value) => values.includes(value),
});

const whole = (least: number, most: number): Check => ({
  expected: `a whole number from ${least} to ${most}`,
  accepts: (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
});

const either = (a: Check, b: Check): Check => ({
  expected: `${a.expected}, or ${b.expected}`,
  accepts: (value) => a.accepts(value) || b.accepts(value),
});

const listOf = (item: Check, least: number, most: number): Check => ({
  expected: `a list of ${item.expected}`,
  accepts: (value) => Array.isArray(value) && whole(least, most).accepts(value.length) && value.every(item.accepts),
});

const record = (fields: Record<string, Check>): Check => ({
  expected: `{ ${Object.keys(fields).join(', ')} }`,
  accepts: (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.keys(value).every((key) => Object.hasOwn(fields, key)) &&
    Object.entries(fields).every(([key, check]) => check.accepts(Reflect.get(value, key))),
});

const flag = oneOf(true, false);
const none: Check = { expected: 'null', accepts: (value) => value === null };
const pieceCount = whole(0, MAX_SIZE ** 2);
const pieces = listOf(pieceCount, 2, 2);
const ending = either(
  record({ kind: oneOf('kings-on-both-sides'), pieces }),
  record({
    kind: oneOf('lone-king'),
    pieces,
    kings: pieceCount,
    longDiagonal: oneOf(undefined, 'lone-king', 'stronger-side'),
  }),
);
const moveLimit = record({
  moves: whole(1, 1000),
  timesSize: oneOf(undefined, true, false),
  restartedBy: oneOf('capture-or-man-move', 'capture-or-crowning', 'nothing'),
  ending: either(oneOf(undefined), ending),
});

const CHECKS: Record<keyof Rules, Check> = {
  size: whole(MIN_SIZE, MAX_SIZE),
  squares: oneOf('dark', 'all'),
  mirrored: flag,
  numberedFrom: oneOf('top-left', 'bottom-right'),
  notation: oneOf('numeric', 'algebraic'),
  rows: whole(1, MAX_SIZE / 2 - 1),
  emptyBackRow: flag,
  firstTurn: oneOf(...SIDES),
  directions: oneOf('diagonal', 'orthogonal', 'frisian'),
  optionalCapture: flag,
  backwardCapture: flag,
  menCaptureKings: flag,
  flyingKings: flag,
  kingLanding: oneOf('anywhere', 'directly-behind'),
  capturePriority: listOf(oneOf(...CAPTURE_PRIORITIES), 0, CAPTURE_PRIORITIES.length),
  crowningInCapture: oneOf('stops', 'passes', 'continues'),
  capturedLeave: oneOf('after-move', 'at-once'),
  reversalInCapture: flag,
  kingMoveLimit: either(whole(1, 99), none),
  goal: oneOf('last-move', 'no-move', 'first-king'),
  repetitions: either(whole(2, 99), none),
  moveLimits: listOf(moveLimit, 0, 16),
  oneEachDraws: oneOf('never', 'pieces', 'safe-kings'),
};

export const RULE_NAMES = Object.keys(CHECKS) as (keyof Rules)[];

/** A copy of some house rules. Throws a `VariantError` that names one which is unknown or has a bad value. */
export function checkedRules(houseRules: unknown): Partial<Rules> {
  if (typeof houseRules !== 'object' || houseRules === null || Array.isArray(houseRules)) {
    throw new VariantError(`house rules are an object such as { size: 10 }, not ${quote(houseRules)}`);
  }
  const given = Object.entries(houseRules).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(CHECKS, name)) {
      throw new VariantError(`unknown rule ${quote(name)}; use one of ${RULE_NAMES.join(', ')}`);
    }
    const { accepts, expected } = CHECKS[name as keyof Rules];
    if (!accepts(value)) throw new VariantError(`${name} must be ${expected}, not ${quote(value)}`);
  }
  // A copy, so that freezing the variant leaves the caller's lists alone.
  return JSON.parse(JSON.stringify(Object.fromEntries(given)));
}

/** Throws a `VariantError` if rules that are each possible make no game together. */
export function checkTogether({ size, rows, emptyBackRow, directions, squares }: Rules): void {
  const mostRows = Math.floor((size - 1) / 2) - Number(emptyBackRow);
  if (rows > mostRows) {
    throw new VariantError(
      `rows must leave a gap between the sides: a board of size ${size} fits ${mostRows}, not ${rows}`,
    );
  }
  if (directions === 'orthogonal' && squares !== 'all') throw new VariantError('orthogonal moves need all squares');
}
