import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { defineVariant, Position } from 'crownhead';
import { Engine } from 'crownhead/engine';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveApp } from '../server.ts';

/** The solver's threads are started from their own file, which has to be JavaScript. */
const MAIN = fileURLToPath(new URL('../../../dist/lib/cli/main.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'crownhead-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [MAIN, ...args], (error, stdout, stderr) =>
      resolve({ stdout, stderr, code: error?.code ?? 0 }),
    ),
  );
}

const make = (output) => run('tables', '--variant', 'italian', '--pieces', '3', '--output', output);
const tables = join(folder, 'tables');
const first = await make(tables);
const [key] = readdirSync(tables).filter((name) => name !== 'tables.json');

/** Two men beat one, in more plies than these searches have. */
const FEN = 'W:W22,23:B5';
const ITS_FILE = `${key}/2m0k-1m0k.table`;
const ANOTHER_FILE = `${key}/1m0k-1m0k.table`;

async function judge(options, variant = 'italian') {
  const warnings = [];
  const engine = await Engine.create({ hashMb: 1, onWarning: ({ message }) => warnings.push(message), ...options });
  const { exact, move } = await engine
    .search(Position.fromFen(FEN, variant), { depth: 1 })
    .finally(() => engine.close());
  expect(move).not.toBeNull();
  return { exact, warnings };
}

function copy() {
  const place = mkdtempSync(join(folder, 'copy-'));
  cpSync(tables, place, { recursive: true });
  return place;
}

test('makes a file for each pair of slices, and on a second run only those that are missing or damaged', async () => {
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/^9 files made in \d+ s, 0 already there/) });
  const place = copy();
  rmSync(join(place, ITS_FILE));
  truncateSync(join(place, ANOTHER_FILE), 40);
  const { stdout, stderr } = await make(place);
  expect(stdout).toMatch(/^2 files made in \d+ s, 7 already there/);
  expect(stderr).toMatch(/1m0k-1m0k.table: .*damaged.*making it again/);
  for (const file of [ITS_FILE, ANOTHER_FILE]) {
    expect(readFileSync(join(place, file))).toEqual(readFileSync(join(tables, file)));
  }
});

test("makes a file again that holds another's endings, as nothing may be solved from it", async () => {
  const place = copy();
  cpSync(join(place, ANOTHER_FILE), join(place, ITS_FILE));
  expect((await make(place)).stderr).toMatch(/2m0k-1m0k.table: .*other endings than its name.*making it again/);
  expect(readFileSync(join(place, ITS_FILE))).toEqual(readFileSync(join(tables, ITS_FILE)));
});

test('a run that is killed leaves a list of what it made', async () => {
  const place = join(folder, 'killed');
  const child = spawn(process.execPath, [MAIN, 'tables', '-v', 'italian', '-p', '6', '-o', place, '--threads', '1']);
  onTestFinished(() => void child.kill());
  const listed = () => JSON.parse(readFileSync(join(place, 'tables.json'), 'utf8')).tables[key];
  await expect.poll(listed, { timeout: 20_000 }).toContain('2m0k-1m0k.table');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await judge({ tables: place })).toEqual({ exact: true, warnings: [] });
});

test.each([
  [['tables', '--variant', 'canadian', '--pieces', '3', '--output', folder], /so large a board/],
  [['tables', '--variant', 'international', '--pieces', '8', '--output', folder], /8 pieces are too many/],
  [['analyse', '--tables', folder], /has no tables.json/],
  [['serve', '--port', '0', '--tables', folder], /has no tables.json/],
])('refuses %j at once', async (args, message) => {
  expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

describe('an engine', () => {
  const KNOWN = { exact: true, warnings: [] };
  const UNKNOWN = { exact: false, warnings: [] };

  test('reads the folder by its path or URL, for any rules that play the same and no others', async () => {
    expect(await judge({})).toEqual(UNKNOWN);
    expect(await judge({ tables })).toEqual(KNOWN);
    expect(await judge({ tables: pathToFileURL(tables) }, defineVariant('italian', { rows: 2 }))).toEqual(KNOWN);
    expect(await judge({ tables }, defineVariant('italian', { backwardCapture: true }))).toEqual(UNKNOWN);
    expect(await judge({ tables, tablePieces: 2 })).toEqual(UNKNOWN);
  });

  test("fetches it from the app's server, which gives out nothing else in it", async () => {
    const place = copy();
    writeFileSync(join(place, 'notes.txt'), 'not a table');
    writeFileSync(join(folder, 'index.html'), 'the app');
    const server = await serveApp(folder, 0, place);
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/tables`;
    expect(await judge({ tables: url })).toEqual(KNOWN);
    expect((await fetch(`${url}/notes.txt`)).status).toBe(404);
    rmSync(join(place, ITS_FILE));
    expect(await judge({ tables: url })).toEqual({ exact: false, warnings: [expect.stringMatching(/answered 404/)] });
  });

  test('is not held up by a slow host where it needs no table or is stopped, and hangs up when closed', async () => {
    const waiting = [];
    const server = createServer((_, response) => waiting.push(response)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    // Were a search to wait for the host, this would end its wait, and give it a warning.
    const timer = setTimeout(() => server.closeAllConnections(), 8000);
    const warnings = [];
    const onWarning = ({ message }) => warnings.push(message);
    const engine = await Engine.create({ hashMb: 1, tables: `http://127.0.0.1:${server.address().port}`, onWarning });
    onTestFinished(() => {
      clearTimeout(timer);
      engine.close();
      server.close().closeAllConnections();
    });
    await engine.search(Position.fromFen('W:W21-26:B5-10'), { timeMs: 20 });
    expect((await engine.search(Position.fromFen(FEN), { timeMs: 20 })).exact).toBe(true);
    const stopped = engine.search(Position.fromFen('W:W21-23:B5-7'), { timeMs: Infinity });
    engine.stop();
    await stopped;
    await expect.poll(() => waiting.length).toBe(1);
    clearTimeout(timer);
    engine.close();
    await expect.poll(() => waiting[0].closed).toBe(true);
    expect(warnings).toEqual([]);
  });

  const flipByte = (path) =>
    writeFileSync(
      path,
      readFileSync(path).map((byte, at, all) => byte ^ (at === all.length - 20)),
    );
  test.each([
    ['is missing', ITS_FILE, rmSync, /2m0k-1m0k.table did not load/],
    ['has a wrong bit', ITS_FILE, flipByte, /checksum is wrong/],
    ['is a web page', ITS_FILE, (path) => writeFileSync(path, '<!doctype html>'), /not a Crownhead table/],
    ['is a copy of another', ITS_FILE, (path) => cpSync(join(tables, ANOTHER_FILE), path), /other endings/],
    ['has a damaged list', 'tables.json', (path) => truncateSync(path, 9), /not a list that/],
  ])('plays on, proves nothing and says why, if a table %s', async (_, file, spoil, message) => {
    const place = copy();
    spoil(join(place, file));
    expect(await judge({ tables: place })).toEqual({ exact: false, warnings: [expect.stringMatching(message)] });
  });
});
