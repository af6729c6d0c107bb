import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPdn } from './index.ts';

const utf8 = (text) => new TextEncoder().encode(text);
const named = (name) => `[White "${name}"]\r\n1. 11-15 *\r\n`;
const namesIn = (input, options) => [...readPdn(input, options)].map(({ game }) => game.tags.White);

function encode(text, page) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const table = new TextDecoder(page).decode(bytes, { stream: true });
  return Uint8Array.from(text, (character) => table.indexOf(character));
}

async function collect(records) {
  const all = [];
  for await (const { game, index, line, problems } of records) all.push({ index, line, problems, ...game.toJSON() });
  return all;
}

describe('encodings', () => {
  test.each([
    ['windows-1252', 'Müller, A'],
    ['windows-1252', 'Bertè “Niccolò” 40°'],
    ['windows-1252', 'João Gonçalves à Liège'],
    ['windows-1252', 'Søren Bjørn'],
    ['windows-1251', 'Иванов, А'],
    ['windows-1251', 'Ли'],
    ['windows-1251', 'ЧЕМПИОНАТ СССР'],
    ['windows-1250', 'Jiří Dvořák'],
    ['windows-1250', 'Tomáš Černý'],
    ['windows-1250', 'Michał Wałęsa'],
    ['windows-1254', 'Ayşe Yılmaz'],
    ['koi8-r', 'Петров Борис'],
    ['ibm866', 'Петров Борис'],
  ])('%s: %s', (page, name) => {
    const [{ game, guessedEncoding }] = readPdn(encode(named(name), page));
    expect([game.tags.White, guessedEncoding]).toEqual([name, page]);
  });

  test.each(['', '\ufeff'])('UTF-8 and UTF-16, after %j', (mark) => {
    const text = mark + named('高文龙 😀');
    const little = Buffer.from(text, 'utf16le');
    for (const input of [text, utf8(text), utf8(text).buffer, little, Buffer.from(little).swap16()]) {
      expect(namesIn(input)).toEqual(['高文龙 😀']);
    }
  });

  test('a file joined from two encodings', () => {
    const bytes = Buffer.concat([utf8(named('Peña').repeat(3000)), encode(named('Иванов'), 'windows-1251')]);
    expect(namesIn(bytes).slice(-2)).toEqual(['Peña', 'Иванов']);
  });

  test('a damaged letter is reported, and leaves the rest of its line alone', () => {
    const [{ game, problems }] = readPdn(utf8(named('Иванов')).with(8, 0x41));
    expect([game.tags.White, problems[0].cause]).toEqual(['A\ufffdванов', 'lost-characters']);
  });

  test('a named encoding is obeyed, and an unknown one is refused', () => {
    expect(namesIn(encode(named('Müller'), 'windows-1252'), { encoding: 'windows-1251' })).toEqual(['Mьller']);
    expect(() => readPdn('', { encoding: 'klingon' })).toThrow(/unknown encoding "klingon"/);
  });
});

describe('streams', () => {
  const text = [
    'Our games\r\n',
    named('Иванов 😀'),
    '[Event "Two\r\nlines 1-0 x\r\ny"]\r1. 11-15 {a\r\n{b}\r\n} 22-\r\n18 1/2-1/2 {after}\n',
    '[Event "Bad"]\n1. 11-15 {open\n\n[Event "Tags"]\n\n[Event "Last"]\n{c} 1. 9-13 1-9',
  ].join('');

  test('give what the whole file gives, wherever they are cut', async () => {
    const expected = await collect(readPdn(text));
    expect(expected).toHaveLength(5);
    const wholes = fc.constantFrom(text, utf8(text), Buffer.from(`\ufeff${text}`, 'utf16le'));
    await fc.assert(
      fc.asyncProperty(wholes, fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }), async (whole, sizes) => {
        async function* pieces() {
          for (let at = 0, turn = 0; at < whole.length; ) {
            const end = at + sizes[turn++ % sizes.length];
            yield whole.slice(at, end);
            at = end;
          }
        }
        expect(await collect(readPdn(pieces()))).toEqual(expected);
      }),
    );
  });

  test('may be a web stream, a Node stream or a Blob', async () => {
    const expected = await collect(readPdn(text));
    for (const input of [new Blob([text]).stream(), Readable.from([Buffer.from(text)]), new Blob([text])]) {
      expect(await collect(readPdn(input))).toEqual(expected);
    }
  });

  test.each([
    ['tagged', '[GameType "21"]\n1. 11-15 *\n', 3],
    [
      'untagged',
      '1. 11-15 22-18 2. 15x22 25x18 3. 8-11 18-14 4. 9x18 23x14 5. 10x17 21x14 *\n'
        .repeat(4)
        .replaceAll('*', `{${'-'.repeat(999)}} *`),
      300,
    ],
    ['one-line', '[GameType "21"] 1. 11-15 * ', 5000],
  ])('give games before an endless %s one ends, and cancel it', async (_, game, mostPulls) => {
    let pulls = 0;
    let isCancelled = false;
    const pull = (controller) => {
      if (++pulls > mostPulls + 2) controller.error(new Error('read too far'));
      else controller.enqueue(utf8(game));
    };
    const cancel = () => {
      isCancelled = true;
    };
    for await (const { index } of readPdn(new ReadableStream({ pull, cancel }))) if (index === 1) break;
    expect(isCancelled).toBe(true);
  });
});
