// Checks the reader against a folder of real collections, which are other people's and so are not in the project.
// The folder holds expected.json, as-saved/, standard/succeed/ and standard/fail/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type PdnRecord, type ReadOptions, readPdn, writePdn } from 'crownhead/pdn';

interface Expected {
  readonly file: string;
  readonly variant: string;
  readonly gamesWithMoves: number;
  readonly plies: number;
  readonly illegal?: readonly string[];
  readonly records?: number;
}

const AS_SAVED_END = 'B:W18,20,21,22,23,26,27,28,30,31,32:B1,2,3,5,6,7,8,9,10,11,16';
const AS_SAVED_NAMES = [
  ['Müller, A', 'Peña, B'],
  ['Иванов, А', 'Петров, Б'],
];

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: tsx scripts/check-collections.ts FOLDER');
  process.exit(2);
}

const filesIn = (part: string) => readdirSync(join(folder, part)).map((name) => `${part}/${name}`);
const read = (file: string, options?: ReadOptions) => [...readPdn(readFileSync(join(folder, file)), options)];
const errorsIn = (records: PdnRecord[]) =>
  records.flatMap(({ problems }) => problems).filter(({ severity }) => severity === 'error');

let checks = 0;
let failures = 0;

function check(what: string, found: unknown, expected: unknown): void {
  checks++;
  if (isDeepStrictEqual(found, expected)) return;
  failures++;
  const shown = (value: unknown) => JSON.stringify(value)?.slice(0, 600);
  console.error(`FAILED ${what}\n  expected ${shown(expected)}\n  found    ${shown(found)}`);
}

function checkCollection({ file, illegal = [], ...expected }: Expected): void {
  const records = read(file);
  const plies = records.map(({ game }) => game.node.ply);
  const found = {
    variant: [...new Set(records.map(({ game }) => game.variant.name))].join(),
    gamesWithMoves: plies.filter(Boolean).length,
    plies: plies.reduce((sum, count) => sum + count, 0),
    ...(expected.records !== undefined && { records: records.length }),
  };
  check(file, found, expected);
  const errors = errorsIn(records).map(
    ({ game, ply, message }) => `game ${game}, ply ${ply}: ${message.split('"')[1]}`,
  );
  check(`${file}: illegal moves`, errors, illegal);

  const again = [...readPdn(writePdn(records.map(({ game }) => game)), { strict: true })];
  const trees = (all: PdnRecord[]) => all.map(({ game }) => game.toJSON().nodes);
  check(`${file}: written and read again`, trees(again), trees(records));
  check(`${file}: written as the standard asks`, errorsIn(again), []);
}

for (const expected of JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))) checkCollection(expected);

for (const file of filesIn('as-saved')) {
  const records = read(file);
  const found = records.map(({ game }) => [game.node.ply, game.position.fen]);
  check(file, [found, errorsIn(records)], [[[10, AS_SAVED_END]], []]);
  const { Black, White, ...others } = records[0]?.game.tags ?? {};
  if (Object.keys(others).length === 0) continue;
  check(`${file}: names`, [Black, White], AS_SAVED_NAMES.find(([name]) => name === Black) ?? AS_SAVED_NAMES[0]);
}

for (const file of filesIn('standard/succeed')) check(`${file}: strict`, errorsIn(read(file, { strict: true })), []);
for (const file of filesIn('standard/fail')) {
  const causes = errorsIn(read(file, { strict: true })).map(({ cause }) => cause);
  check(`${file}: strict reports a departure`, causes.includes('nonstandard'), true);
}

console.log(`${checks - failures} of ${checks} checks of the collections passed.`);
process.exitCode = failures > 0 ? 1 : 0;
