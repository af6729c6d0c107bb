import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import references from '../../../test/data/endings.json' with { type: 'json' };
import { crowdedPositions } from '../../../test/positions.ts';
import { playEnding, randomEnding, searchGame } from '../../../tools/endings/conversion.ts';
import { defineVariant, Game, Position, seededRandom, variants } from '../../index.ts';
import { loadKernelAssets } from '../kernel-host/assets.ts';
import { KernelSearcher } from '../kernel-host/searcher.ts';
import { pliesToEnd, WIN_SCORE } from '../searcher.ts';
import { loadBuiltIn } from './sources.ts';

const BUILT_IN = { english: 5, international: 4, russian: 4, brazilian: 4 };

async function searcherFor(variant) {
  const searcher = await KernelSearcher.create(await loadKernelAssets(variant), variant, 1);
  searcher.addSlices(await loadBuiltIn(variant));
  return searcher;
}

const searchers = {};
for (const name of Object.keys(BUILT_IN)) searchers[name] = await searcherFor(variants[name]);
const search = (game, limits = { timeMs: 0 }) => searchGame(searchers[game.variant.name], game, limits);
const at = (fen, variant = 'english') => new Game({ variant, fen });

describe.each(Object.entries(BUILT_IN))('the built-in tables for %s', (name, pieces) => {
  test('give each position the best result of those after its moves', () => {
    const signOf = ({ outcome, fen }) => (outcome ? -1 : Math.sign(search(at(fen, name)).score));
    const property = fc.property(crowdedPositions(variants[name], pieces), (position) => {
      fc.pre(position.outcome === null);
      expect(search(at(position.fen, name)).exact).toBe(true);
      expect(signOf(position)).toBe(Math.max(...position.moves().map((move) => 0 - signOf(position.play(move)))));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('get their result when both sides play on, within the length that they promised', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 4; round++) {
      const start = randomEnding(variants[name], pieces, random);
      const { isKept, verdict, game } = playEnding(searchers[name], start, { nodes: 2000 });
      expect(isKept, start.fen).toBe(true);
      if (!verdict.distanceIsBound) expect(game.node.ply).toBeLessThanOrEqual(pliesToEnd(verdict.score) ?? Infinity);
    }
  });
});

test.each(references.filter(({ variant, fen }) => Position.fromFen(fen, variant).pieces.size <= BUILT_IN[variant]))(
  '$fen in $variant is a $value, as another solver says',
  ({ variant, fen, value }) => {
    const { score, exact } = search(at(fen, variant));
    expect([exact, ['loss', 'draw', 'win'][Math.sign(score) + 1]]).toEqual([true, value]);
  },
);

test('with no time at all, both sides play a 61-ply win in exactly 61 plies', () => {
  const game = at('W:WK19,K23:B12,K28');
  expect(search(game)).toMatchObject({ score: WIN_SCORE - 61, exact: true, line: { length: 61 } });
  expect(search(game)).not.toHaveProperty('distanceIsBound');
  expect(search(game)).not.toHaveProperty('limitMayDraw');
  while (!game.outcome) game.play(search(game).move);
  expect([game.node.ply, game.outcome.winner]).toEqual([61, 'white']);
  expect(search(at('B:WK19,K23:B12,K28'))).toMatchObject({ score: 0, exact: true });
});

test('each English distance is the best of those after each move', () => {
  const scoreOf = (position) => (position.outcome ? -WIN_SCORE : search(at(position.fen)).score);
  const property = fc.property(crowdedPositions(variants.english, 4), (position) => {
    fc.pre(position.outcome === null);
    const after = Math.max(...position.moves().map((move) => -scoreOf(position.play(move))));
    expect(scoreOf(position)).toBe(after - Math.sign(after) + 0);
  });
  fc.assert(property, { numRuns: 100 });
});

test('a search with more pieces sees into the tables', () => {
  expect(search(at('B:W8,K19,K23:B3,K28'))).toMatchObject({ score: 62 - WIN_SCORE, exact: true });
  // Black's capture leaves two kings against three.
  const { score, exact, distanceIsBound } = search(at('B:W8,K19,K23,K27:B3,K5'));
  expect([score < 0, exact, distanceIsBound]).toEqual([true, true, true]);
});

test('a man on its crowning row is searched, not looked up', () => {
  expect(search(at('W:W1,K30:BK4,K8'), { depth: 3 }).exact).toBe(false);
});

test('three kings only draw against one on the large board, and every move is scored', () => {
  const game = at('W:WK47,K48,K49:BK5', 'international');
  const { lines } = search(game, { lines: Infinity });
  expect(lines).toHaveLength(game.moves().length);
  expect(lines.every(({ score, exact }) => exact && score <= 0)).toBe(true);
  expect(lines[0].score).toBe(0);
});

test('a win whose length is not known has a bound, and one whose end is found has not', () => {
  const far = search(at('W:WKa1,Kb2,Kc3:BKb8', 'russian'), { depth: 1 });
  expect([far.exact, far.distanceIsBound, pliesToEnd(far.score) > 0]).toEqual([true, true, true]);
  const near = search(at('W:WKa1,Kc1:BKh8', 'russian'), { nodes: 1000 });
  expect([pliesToEnd(near.score), near.distanceIsBound]).toEqual([3, undefined]);
});

describe('with a move limit that is too short', async () => {
  const hurried = (base, moves) => defineVariant(base, { moveLimits: [{ moves, restartedBy: 'capture-or-man-move' }] });

  test.each([
    ['english', 'W:WK29,K30:BK1'],
    ['russian', 'W:WKa1,Kb2,Kc3:BKb8'],
  ])('a win in %s is still exact, and comes with a warning', async (base, fen) => {
    const variant = hurried(base, 3);
    const { verdict, game } = playEnding(await searcherFor(variant), Position.fromFen(fen, variant), { nodes: 2000 });
    expect([verdict.exact, verdict.score > 0, verdict.limitMayDraw]).toEqual([true, true, true]);
    expect(game.outcome.reason).toBe('move-limit');
  });

  test('so does one whose limit begins only after a crowning', async () => {
    const ending = { kind: 'lone-king', pieces: [2, 2], kings: 2 };
    const variant = defineVariant('english', { moveLimits: [{ moves: 3, restartedBy: 'nothing', ending }] });
    const start = Position.fromFen('W:W30,K29:BK1', variant);
    const { verdict, game } = playEnding(await searcherFor(variant), start, { nodes: 2000 });
    expect([verdict.limitMayDraw, game.outcome.reason]).toEqual([true, 'move-limit']);
  });

  test('no win is lost without a warning, though men restart the count', async () => {
    const variant = hurried('english', 8);
    const searcher = await searcherFor(variant);
    const random = seededRandom(1);
    const sampled = Array.from({ length: 30 }, () => randomEnding(variant, 4, random));
    const lost = [Position.fromFen('W:WK2,K13,29:B27', variant), ...sampled]
      .map((start) => playEnding(searcher, start, { nodes: 500 }))
      .filter(({ isKept }) => !isKept);
    expect(lost.length).toBeGreaterThan(1);
    expect(lost.filter(({ verdict }) => !verdict.limitMayDraw).map(({ game }) => game.root.position.fen)).toEqual([]);
  });

  test('the winner moves a man in time, though a quicker win would not', async () => {
    const variant = hurried('english', 4);
    const searcher = await searcherFor(variant);
    const game = new Game({ variant, fen: 'W:WK15,K18,32:BK1' });
    for (const move of ['15-19', '1-5', '19-24', '5-1', '24-20', '1-5']) game.play(move);
    expect(searchGame(searcher, game, {}).move.from).toBe(32);
  });
});
