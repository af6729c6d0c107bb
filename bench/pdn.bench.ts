// Times `crownhead check --json` on 7,000 games and on 70,000. It repeats a given PDN file, or else seeded games.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report, shipped } from './measure.ts';

const { Game, seededRandom } = await shipped<typeof import('crownhead')>('index.js');
const { readPdn, writePdn } = await shipped<typeof import('crownhead/pdn')>('pdn/index.js');

const MAIN = fileURLToPath(new URL('../dist/lib/cli/main.js', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const [FEW, MANY] = [7000, 70_000];
const SEEDED_GAMES = 1000;
const SEEDED_PLIES = 50;

function seededGames(): string {
  const random = seededRandom(1);
  const games = Array.from({ length: SEEDED_GAMES }, (_, index) => {
    const game = new Game({ tags: { Event: 'Seeded games', Round: String(index + 1), Black: 'A', White: 'B' } });
    while (game.node.ply < SEEDED_PLIES && !game.outcome)
      game.play(game.moves()[Math.floor(random() * game.moves().length)]!);
    return game;
  });
  // Like most real files, this one leaves its variant to be detected.
  return writePdn(games, { terminator: 'result' }).replaceAll('[GameType "21"]\n', '');
}

/** Writes the sample again and again, and last its first few games, to make exactly `count`. */
function repeat(sample: string, count: number, path: string): void {
  const lines = sample.split(/\r\n?|\n/);
  const starts = Array.from(readPdn(sample), ({ line }) => line - 1);
  for (let left = count; left > 0; left -= starts.length) {
    appendFileSync(path, `${lines.slice(0, starts[left]).join('\n')}\n\n`);
  }
}

/** Runs the command as a user would, in a process of its own, with Node's default settings. */
function check(path: string, count: number): { seconds: number; megabytes: number } {
  const start = performance.now();
  const args = ['--import', REPORT_MEMORY, MAIN, 'check', '--json', path];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  const checked = stdout.split('\n').length - 1;
  if (checked !== count) throw new Error(`${checked} games were checked, not ${count}:\n${stderr}`);
  return { seconds, megabytes: (Number(/^peak (\d+)$/m.exec(stderr)?.[1]) * 1024) / 1e6 };
}

const given = process.argv.slice(2).find((word) => /\.pdn$/i.test(word));
const sample = given ? readFileSync(given, 'utf8') : seededGames();
const folder = mkdtempSync(join(tmpdir(), 'crownhead-'));
try {
  const measure = (count: number) => {
    const path = join(folder, `${count}.pdn`);
    repeat(sample, count, path);
    return { ...check(path, count), fileMegabytes: statSync(path).size / 1e6 };
  };
  const [few, many] = [measure(FEW), measure(MANY)];
  const times = `${many.seconds.toFixed(1)} s against ${few.seconds.toFixed(1)} s, on ${given ?? 'seeded games'}`;
  const rate = `${Math.round(MANY / many.seconds)} games a second`;
  report(
    'checking 70,000 games against 7,000',
    many.seconds / few.seconds,
    'times',
    { atMost: 12 },
    `${times}; ${rate}`,
  );
  const sizes = `the file is ${many.fileMegabytes.toFixed(0)} MB; 7,000 games took ${few.megabytes.toFixed(0)} MB`;
  report('peak memory for 70,000 games', many.megabytes, 'MB', { atMost: 200 }, sizes);
} finally {
  rmSync(folder, { recursive: true });
}
