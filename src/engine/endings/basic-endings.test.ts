import { defineVariant, Game, Position } from 'crownhead';
import { Engine } from 'crownhead/engine';
import { afterAll, expect, test } from 'vitest';

const engine = await Engine.create({ hashMb: 1 });
afterAll(() => engine.close());

test.each([
  ['english', 'W:WK29,K30:BK1'],
  ['english', 'W:WK29,K30,K31:BK1,K5'],
  ['casual', 'W:WK29,K30,K31:BK3,K4'],
  ['italian', 'W:WK29,K30:BK4'],
  ['russian', 'W:WKa1,Kb2,Kc3:BKb8'],
  ['russian', 'W:WKc1,Ke1,Kg1,Kh2:BKh8'],
  ['brazilian', 'W:WKa1,Kb2,Kc3:BKb8'],
  ['pool', 'W:WK29,K25,K22:BK1'],
  ['international', 'W:WK47,K48,K49,K50:BK5'],
])('level 6 wins in %s from %s, against the best defence', async (variant, fen) => {
  const game = new Game({ variant, fen });
  const limits = { seed: 1, timeMs: Infinity };
  const players = {
    white: engine.player({ level: 6, ...limits }),
    black: engine.player({ level: 8, nodes: 10_000, ...limits }),
  };
  while (!game.outcome) game.play(await players[game.position.turn].chooseMove(game));
  expect(game.outcome.winner).toBe('white');
});

test('a few kings are solved on the spot under house rules, unless tables are turned off', async () => {
  const position = Position.fromFen(
    'W:WK16,K17:BK1',
    defineVariant('english', { size: 6, rows: 2, backwardCapture: true }),
  );
  const found = await engine.search(position, { depth: 1 });
  expect([found.exact, found.score > 0, found.distanceIsBound]).toEqual([true, true, undefined]);
  const without = await Engine.create({ hashMb: 1, tablePieces: 2 });
  expect(await without.search(position, { depth: 1 }).finally(() => without.close())).toMatchObject({ exact: false });
});

test('the first search by time waits for them too', async () => {
  const found = await engine.search(Position.fromFen('W:WK29,K30:BK1', 'czech'), { timeMs: 60_000 });
  expect(found.exact).toBe(true);
});

test("a table's win is reported before the search for its end", async () => {
  const reports = [];
  const onProgress = ({ depth, exact, lines }) => reports.push([depth, exact, lines.length]);
  await engine.search(Position.fromFen('W:WKa1,Kb2,Kc3:BKb8', 'russian'), { depth: 4, lines: 2, onProgress });
  expect(reports).toEqual([
    [1, true, 2],
    [4, true, 2],
  ]);
});
