// The app's library in Chromium, with IndexedDB on disk: ten times the games should take about ten times as long to
// import, and no longer to search.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import { Position, seededRandom } from 'crownhead';
import sirv from 'sirv';
import { build } from 'vite';
import { findChromium } from '../scripts/browsers.ts';
import { ROOT } from '../scripts/run.ts';
import type {} from './library/page.ts';
import { median, report } from './measure.ts';

const [FEW, MANY] = [5000, 50_000];
const PLIES = 40;
const SEARCH_ROUNDS = 7;

/** Random games, no two with the same moves, and from the first of them one position at each ply from the start. */
function makeGames(): { games: string[]; fens: string[] } {
  const random = seededRandom(1);
  const lines = new Set<string>();
  const fens: string[] = [];
  while (lines.size < MANY) {
    const moves: string[] = [];
    for (let position = Position.start(); moves.length < PLIES && position.moves().length > 0; ) {
      if (moves.length === lines.size) fens.push(position.fen);
      const legal = position.moves();
      const move = legal[Math.floor(random() * legal.length)]!;
      moves.push((moves.length % 2 ? '' : `${moves.length / 2 + 1}. `) + position.notate(move));
      position = position.play(move);
    }
    lines.add(moves.join(' '));
  }
  const tags = (at: number) =>
    `[Event "Round ${at % 90}"]\n[Black "B${at % 700}"]\n[White "W${at % 900}"]\n[GameType "21"]`;
  return { games: [...lines].map((line, at) => `${tags(at)}\n${line} 1-0\n\n`), fens };
}

const folder = mkdtempSync(join(tmpdir(), 'crownhead-library-'));
const server = createServer(sirv(folder, { dev: true }));
const browsers: BrowserContext[] = [];

/** Each import has a browser and a profile of its own, so that both start cold and empty. */
async function importInNewBrowser(games: readonly string[]) {
  const file = join(folder, `${games.length}.pdn`);
  writeFileSync(file, games.join(''));
  const browser = await chromium.launchPersistentContext(`${file}-profile`, { executablePath: findChromium() });
  browsers.push(browser);
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.locator('input').setInputFiles(file);
  const { imported, ms, stallMs } = await page.evaluate(() => window.library.import());
  if (imported !== games.length) throw new Error(`${imported} of ${games.length} games were imported`);
  return { ms, stallMs, search: (fens: string[]) => page.evaluate((sought) => window.library.search(sought), fens) };
}

try {
  const lib = { entry: join(ROOT, 'bench/library/page.ts'), fileName: () => 'page.js', name: 'page' };
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { outDir: folder, lib: { ...lib, formats: ['iife'] } },
  });
  writeFileSync(join(folder, 'index.html'), '<meta charset="utf-8"><input type="file"><script src="page.js"></script>');
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { games, fens } = makeGames();

  const few = await importInNewBrowser(games.slice(0, FEW));
  const many = await importInNewBrowser(games);
  const times = `${(many.ms / 1000).toFixed(1)} s against ${(few.ms / 1000).toFixed(1)} s`;
  const stall = `the page never waited more than ${many.stallMs.toFixed(0)} ms`;
  report(
    'import of 50,000 games against 5,000',
    many.ms / few.ms,
    'times as long',
    { atMost: 12 },
    `${times}; ${stall}`,
  );

  const searchTimes = async (sought: string[]) => {
    const rounds: [number, number][] = [];
    for (let round = 0; round < SEARCH_ROUNDS; round++)
      rounds.push([await many.search(sought), await few.search(sought)]);
    const [inMany, inFew] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
    return { ratio: inMany / inFew, text: `${inMany.toFixed(1)} ms against ${inFew.toFixed(1)} ms` };
  };
  const [all, start] = [await searchTimes(fens), await searchTimes(fens.slice(0, 1))];
  const detail = `${all.text}, over ${fens.length} positions; the start alone, which every game has: ${start.text}`;
  report('exact-position search in 50,000 games against 5,000', all.ratio, 'times as long', { atMost: 2 }, detail);
} finally {
  await Promise.all(browsers.map((browser) => browser.close()));
  server.close();
  rmSync(folder, { recursive: true, force: true });
}
