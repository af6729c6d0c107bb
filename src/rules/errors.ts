/** The base of every error that Crownhead throws for bad input. Its message names the cause. */
export class CrownheadError extends Error {
  override name = 'CrownheadError';
}

/** A FEN has bad syntax, or a square that is off the board or used twice. */
export class FenError extends CrownheadError {
  override name = 'FenError';
}

/** A variant's name is unknown, or its house rules make no game. */
export class VariantError extends CrownheadError {
  override name = 'VariantError';
}

const LONGEST_QUOTE = 40;

/** The value, if it is among the choices. Otherwise throws an error that lists them. */
export function oneOf<Choice>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
  Failure = CrownheadError,
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new Failure(`unknown ${name} ${quote(value)}; use one of ${choices.join(', ')}`);
}

/** Throws unless options are an object. A lone value in their place would otherwise be ignored without a word. */
export function checkOptions(options: unknown, example: string): void {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return;
  throw new CrownheadError(`give an object such as ${example}, not ${quote(options)}`);
}

/** Shows a piece of input in a message: on one line, short, and with nothing that a terminal would obey. */
export function quote(input: unknown): string {
  const text = typeof input === 'object' && input !== null ? describe(input) : String(input);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${short.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd')}"`;
}

function describe(value: object): string {
  try {
    return JSON.stringify(value) ?? 'an object';
  } catch {
    return 'an object'; // It holds itself, or a BigInt.
  }
}

/** What something that was thrown has to say. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
