import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { readPdn } from 'crownhead/pdn';
import { afterAll, describe, expect, it } from 'vitest';

const MAIN = 'dist/lib/cli/main.js';
const folder = mkdtempSync(join(tmpdir(), 'crownhead-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function crownhead(...args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args]);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

/** A Hub engine that runs some code when it is asked to move. */
function faulty(name: string, onGo: string): string {
  const script = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line === 'go think') { ${onGo} }
    else console.log({ hub: 'id name=Faulty\\nwait', init: 'init eval\\nready', ping: 'pong' }[line] ?? '');
  });`;
  return `"${process.execPath}" "${file(`${name}.cjs`, script)}"`;
}

describe('crownhead match', () => {
  it('plays a Hub command against a level from each opening with colours swapped, and writes the games', async () => {
    const fens = ['W:W17,21,22,25,26,29,30:B2,3,4,7,8,11,12', 'B:W21,22,25,26,29,30:B3,4,7,8,11,12'];
    const pdn = join(folder, 'games.pdn');
    const { stdout, code } = await crownhead(
      ...['match', `"${process.execPath}" ${MAIN} hub`, 'level:1', '--variant', 'pool', '--depth', '6', '--json'],
      ...['--openings', file('openings.txt', `# two\n${fens.join('\n\n')}\n`), '--pdn', pdn],
    );
    const result = JSON.parse(stdout);
    const records = [...readPdn(readFileSync(pdn))];
    const games = records.map(({ game }) => game);
    expect([code, result.games, records.flatMap(({ problems }) => problems)]).toEqual([0, 4, []]);
    expect(games.map(({ root, tags }) => [root.position.fen, tags.White === 'Level 1'])).toEqual([
      [fens[0], false],
      [fens[0], true],
      [fens[1], true],
      [fens[1], false],
    ]);
    const winners = games.map(({ outcome, tags }) => ({ white: tags.White, black: tags.Black })[outcome.winner]);
    expect(result.wins).toBe(winners.filter((name) => name?.startsWith('Crownhead')).length);
    expect(result.wins).toBeGreaterThan(result.losses);
    for (const { moves, totalMs } of result.time) expect(Math.min(moves, totalMs)).toBeGreaterThan(0);
  });

  it('prints the score, Elo and times, with games side by side from drawn openings', async () => {
    const { stdout } = await crownhead('match', '1', '2', '--games', '4', '--concurrency', '2', '--max-plies', '4');
    expect(stdout).toMatch(
      /^Level 1 against Level 2, 4 games: 0 wins, 4 draws, 0 losses\nScore: 50.0% .*\nElo: \+0 \(95% .*\n(Time of .* ms a move.*\n){2}$/,
    );
  });

  it('stops when a sequential test has decided', async () => {
    const { stdout, stderr } = await crownhead('match', '4', '1', '--sprt', '0,100', '--games', '200', '--json');
    const { games, pairs, sprt } = JSON.parse(stdout);
    expect([sprt.accepted, 2 * pairs.reduce((sum, count) => sum + count)]).toEqual(['upper', games]);
    // A slow machine also reports its progress there.
    expect(stderr.replace(/^\d+ of 200: .*\n/gm, '')).toBe('');
    expect(games).toBeLessThan(60);
    expect((await crownhead('match', '2', '1', '--sprt', '10,0')).stderr).toContain('the lower first');
  });

  it('gives a sequential test no opening twice, where the games could repeat', async () => {
    const limits = ['--openings', file('one.fen', 'B:W21,22:B11,12\n'), '--depth', '2', '--games', '6', '--json'];
    const { stdout, stderr } = await crownhead('match', '8', '8', '--sprt', '0,10', ...limits);
    expect([JSON.parse(stdout).games, stderr]).toEqual([2, expect.stringContaining('at most 2 games')]);
  });

  it.each([
    ['an illegal move', "console.log('done move=1-32')", '"1-32" is not a legal move'],
    ['an error', `console.log('error message="no\\x1b way"')`, 'it reported an error: no\ufffd way'],
    ['no move', "console.log('done')", 'it gave no move'],
    ['an exit', 'process.exit(3)', 'it exited with code 3'],
    ['silence', 'setInterval(() => {}, 1000)', 'it sent no "done"'],
  ])('stops at %s, and scores nothing', async (name, onGo, message) => {
    const timeout = name === 'silence' ? '10' : '60';
    const { stdout, stderr, code } = await crownhead(
      'match',
      faulty(name, onGo),
      '1',
      '-v',
      'casual',
      '--timeout',
      timeout,
      '--openings',
      file('start.txt', 'B:W25-32:B1-8'),
    );
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`Faulty failed in game 1: ${message}`);
  });

  it('names a bad opening by its line, and refuses a level that there is not', async () => {
    const bad = await crownhead('match', '1', '2', '--openings', file('bad.txt', 'B:W21:B1\nB:W99:B1'));
    expect([bad.code, bad.stderr]).toEqual([1, expect.stringContaining('bad.txt:2: ')]);
    expect((await crownhead('match', 'level:9', '2')).code).toBe(2);
  });
});

describe('crownhead analyse', () => {
  it('takes a FEN as an argument or as an option', async () => {
    const fen = 'W:WK19,K23:B12,K28';
    expect((await crownhead('analyse', fen)).stdout).toMatch(
      /^Best move for Red: 23-27 \(Red wins in 61 plies\)\n +#31 +23-27 /,
    );
    const { lines, pliesToEnd } = JSON.parse(
      (await crownhead('analyse', '--fen', fen, '--lines', '2', '--json')).stdout,
    );
    expect([lines.length, pliesToEnd]).toEqual([2, 61]);
  });

  it('tells a finished position from a bad one', async () => {
    expect(await crownhead('analyse', 'B:W18:B')).toEqual({
      code: 0,
      stdout: 'The game is over: Red has won.\n',
      stderr: '',
    });
    expect(await crownhead('analyse', 'B:W99:B1')).toMatchObject({ code: 1, stderr: expect.stringContaining('99') });
  });

  it('writes games annotated, with what they already held', async () => {
    const pdn = file('game.pdn', '[Event "Club"]\n[GameType "21"]\n1. 9-14 24-20 2. 5-9 21-17 {Oops.} 3. 14x21 *');
    const [{ game, problems }] = readPdn((await crownhead('analyse', pdn, '--depth', '6', '--workers', '1')).stdout);
    const { comment, marks, parent } = game.mainLine[3];
    expect([game.tags.Event, game.mainLine.length, problems, parent.children.length]).toEqual(['Club', 5, [], 2]);
    expect([comment, marks]).toEqual([expect.stringMatching(/^Oops\. .* was better/), [expect.stringContaining('?')]]);
  });
});
