import type { Layout } from '../rules/layout.ts';
import type { Square } from '../rules/piece.ts';

const LATIN: Readonly<Record<string, string>> = { а: 'a', с: 'c', е: 'e' };

/** A collection repeats the same few hundred short moves, so each is parsed once. */
const known = new WeakMap<Layout, Map<string, readonly Square[]>>();
const LONGEST_KNOWN = 7;
const MOST_KNOWN = 5000;

/** In lower case, and with the Cyrillic letters that look like files made Latin. */
export function inLatin(text: string): string {
  return text.toLowerCase().replace(/[асе]/g, (letter) => LATIN[letter]!);
}

/** The names of a move's squares, or none if it is not shaped like a move. Signs are not judged; `3228` is 32-28. */
export function namesIn(text: string): string[] {
  if (/^\d{4}$/.test(text)) return [text.slice(0, 2), text.slice(2)];
  const plain = inLatin(text);
  const names = plain.match(/[a-w]?\d+/g) ?? [];
  return names.length > 1 && !/[a-wyz_]/.test(plain.replace(/[a-w]?\d+/g, '')) && /\d$/.test(plain) ? names : [];
}

/** The squares of a move, or undefined if it names none, or one that is not on the board. */
export function squaresIn(text: string, layout: Layout): readonly Square[] | undefined {
  const moves = known.get(layout) ?? known.set(layout, new Map()).get(layout)!;
  const found = moves.get(text);
  if (found) return found;
  const squares = namesIn(text).map((name) => layout.parseSquare(name));
  if (squares.length === 0 || !squares.every((square) => square !== undefined)) return undefined;
  if (text.length <= LONGEST_KNOWN && moves.size < MOST_KNOWN) moves.set(text, squares);
  return squares;
}
