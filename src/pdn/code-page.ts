/** Rates text that a code page gave: the more it looks like a language that uses that page, the higher. */
type Rating = (text: string) => number;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;

/** A wrong Cyrillic page gives rare letters and capitals in mid-word; a Latin text gives words of mixed scripts. */
const cyrillic: Rating = (text) =>
  count(text, /(?<![a-zA-Z\p{sc=Cyrillic}])(?:[А-ЯЁІЇЄ]?[а-яёіїєў]+|[А-ЯЁІЇЄ]+)(?![a-zA-Z\p{sc=Cyrillic}])/gu) +
  count(text, /(?<=[А-я])[оеаинтсрвл]/gi) -
  2 * count(text, /(?<=[a-zA-Z])\p{sc=Cyrillic}|\p{sc=Cyrillic}(?=[a-zA-Z])|[\u2500-\u25a0]/gu) -
  count(text, /(?<![А-я])[А-я](?![А-я.])/g);

/** Latin pages share most letters, so each is known by those that only its languages put in such places. */
const latin =
  (telling: RegExp): Rating =>
  (text) =>
    count(text, /(?<=[a-zA-Z])[\xc0-\u017f]|[\xc0-\u017f](?=[a-zA-Z])/g) + count(text, telling);

/** In order of preference. */
const RATINGS: Readonly<Record<string, Rating>> = {
  'windows-1252': latin(/[àèìòù](?![\p{L}])|[ñãõåœ](?=\p{L})|ç(?=[aouãõ])|è(?=[rmvs]e)|ø(?=[rnl])/gu),
  'windows-1251': cyrillic,
  'windows-1250': latin(/[šžŠŽýłŁąśźżťľŘČ]|ř(?=[aáeií])|ě(?=\p{L})|č(?=[aeiíkn])|ů(?=\p{L})/gu),
  'windows-1254': latin(/[şŞİ]|(?<=[aeıioöuü])ğ|ı(?=\p{L})/gu),
  'koi8-r': cyrillic,
  ibm866: cyrillic,
};

/** Tells which code page text that is not Unicode is in, from all that it has been shown. */
export class CodePageGuess {
  readonly #scores = new Map(Object.keys(RATINGS).map((page) => [page, 0]));

  weigh(bytes: Uint8Array): void {
    for (const [page, score] of this.#scores) this.#scores.set(page, score + RATINGS[page]!(decodeAs(page, bytes)));
  }

  get best(): string {
    return [...this.#scores].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  }
}

const decoders = new Map<string, TextDecoder>();

export function decodeAs(page: string, bytes: Uint8Array): string {
  const decoder = decoders.get(page) ?? new TextDecoder(page);
  decoders.set(page, decoder);
  // Without `stream`, some versions of Node read windows-1252 as Latin-1, and lose its quotes and dashes.
  return decoder.decode(bytes, { stream: true });
}
