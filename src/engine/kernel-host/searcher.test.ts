import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { crowdedPositions } from '../../../test/positions.ts';
import { Game, Position, variants } from '../../index.ts';
import { FallbackSearcher } from '../fallback/searcher.ts';
import { nodeOf, rootAt } from '../root.ts';
import { FORCED_SCORE, finish, NO_LIMITS, UNSUPERVISED, WIN_SCORE } from '../searcher.ts';
import { kernelCovers, loadKernelAssets } from './assets.ts';
import { deepen } from './deepen.ts';
import { Kernel } from './kernel.ts';
import { KernelSearcher } from './searcher.ts';

const searcherFor = async (name) => KernelSearcher.create(await loadKernelAssets(variants[name]), variants[name], 2);
const search = (searcher, subject, limits, onIteration) =>
  finish(searcher.search(rootAt(nodeOf(subject)), { ...NO_LIMITS, ...limits }, { ...UNSUPERVISED, onIteration }));

describe.each(Object.values(variants).filter(kernelCovers))('$name', (variant) => {
  test('gives legal lines, best first, each with its own first move', async () => {
    const searcher = await searcherFor(variant.name);
    const property = fc.property(crowdedPositions(variant), (position) => {
      fc.pre(position.outcome === null);
      const { lines } = search(searcher, position, { nodes: 3000, lines: 3 });
      expect(new Set(lines.map(({ moves }) => position.getMove(moves[0]))).size).toBe(
        Math.min(3, position.moves().length),
      );
      expect(lines.map(({ score }) => score)).toEqual(lines.map(({ score }) => score).sort((a, b) => b - a));
      for (const { moves, score, exact } of lines) {
        moves.reduce((before, move) => before.play(move), position);
        expect(exact).toBe(Math.abs(score) >= FORCED_SCORE);
      }
    });
    fc.assert(property, { numRuns: 15 });
  });
});

test.each([
  ['english', 'B:W18,26:B14', 1],
  ['international', 'W:W28,33,38:B12,23', null],
  ['breakthrough', 'W:W12,50:B30', 3],
  ['antidraughts', 'W:W28:B17', 2],
])('finds what %s is played for in %s', async (name, fen, plies) => {
  const [best] = search(await searcherFor(name), Position.fromFen(fen, name), { depth: 6 }).lines;
  if (plies === null) expect(best.score).toBeGreaterThan(100);
  else expect(best).toMatchObject({ score: WIN_SCORE - plies, exact: true });
});

test.each(['english', 'international', 'russian'])('values a man at about 100 in %s', async (name) => {
  const start = Position.start(name);
  const pieces = new Map(start.pieces);
  pieces.delete(start.turn === 'white' ? 7 : 26);
  const searcher = await searcherFor(name);
  expect(Math.abs(search(searcher, start, { depth: 6 }).lines[0].score)).toBeLessThan(25);
  const { score } = search(searcher, Position.fromSetup({ turn: start.turn, pieces }, name), { depth: 6 }).lines[0];
  expect(score).toBeGreaterThan(60);
  expect(score).toBeLessThan(200);
});

test('reports every depth, and repeats itself after `clear`', async () => {
  const searcher = await searcherFor('international');
  const depths = [];
  const first = search(searcher, Position.start('international'), { depth: 7 }, ({ depth }) => depths.push(depth));
  expect(depths).toEqual([1, 2, 3, 4, 5, 6, 7]);
  searcher.clear();
  expect(search(searcher, Position.start('international'), { depth: 7 })).toEqual(first);
});

test.each(['international', 'casual', 'canadian'])('pauses change nothing that is found in %s', async (name) => {
  const run = async (pauseAt) => {
    const searcher = name === 'canadian' ? new FallbackSearcher(variants[name], 1) : await searcherFor(name);
    const limits = { ...NO_LIMITS, nodes: 20_000, lines: 2 };
    const work = searcher.search(rootAt(nodeOf(Position.start(name))), limits, { isStopped: false, pauseAt });
    for (let pauses = 0; ; pauses++) {
      const { done, value } = work.next();
      if (done) return { pauses, report: value };
    }
  };
  const [paused, unbroken] = [await run(0), await run(Infinity)];
  expect([paused.pauses > 20, unbroken.pauses]).toEqual([true, 0]);
  expect(paused.report).toEqual(unbroken.report);
});

// Any change to the search or to these networks changes the counts. Let a sequential test decide it before you update them.
test.each([
  ['english', 14, 93_195],
  ['international', 12, 78_269],
  ['casual', 9, 6806],
  ['turkish', 8, 23_469],
])('searches the start of %s to depth %i in exactly %i nodes', async (name, depth, nodes) => {
  expect(search(await searcherFor(name), Position.start(name), { depth }).nodes).toBe(nodes);
});

test('stops at exactly its nodes, but always searches the first ply', async () => {
  const searcher = await searcherFor('english');
  expect(search(searcher, Position.start(), { nodes: 12_345 }).nodes).toBe(12_345);
  expect(search(searcher, Position.start(), { nodes: 1 })).toMatchObject({ depth: 1, lines: [{ exact: false }] });
  expect(search(searcher, Position.start(), { timeMs: 0 }).depth).toBe(1);
});

test('uses nearly all of a fixed time, and about the target of a clock', async () => {
  const searcher = await searcherFor('international');
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.1));
  const timeOf = (limits) => {
    const start = now;
    search(searcher, Position.start('international'), limits);
    return now - start;
  };
  const [fixed, onClock] = [timeOf({ timeMs: 20 }), timeOf({ timeMs: 1000, targetMs: 20 })];
  clock.mockRestore();
  expect(fixed).toBeGreaterThan(19.5);
  expect(fixed).toBeLessThan(20.3);
  expect(onClock).toBeGreaterThan(6);
  expect(onClock).toBeLessThan(60.3);
});

test('a side that is behind steers for a position that has stood before', async () => {
  const game = new Game({ variant: 'english', fen: 'B:WK29,K30,K31,K32:BK1' });
  for (const move of ['1-5', '32-28', '5-1', '28-32']) game.play(move);
  const searcher = await searcherFor('english');
  const [best] = search(searcher, game, { depth: 5 }).lines;
  expect([game.position.notate(best.moves[0]), best.score]).toEqual(['1-5', 0]);
  searcher.clear();
  expect(search(searcher, game.position, { depth: 5 }).lines[0].score).toBeLessThan(-100);
});

test.each([
  ['english', 'W:WK29,K30,K31,K32:BK1', 0],
  ['international', 'W:WK47,K48:BK5', 2],
])('sees a move limit coming in %s', async (name, fen, index) => {
  const limit = structuredClone(variants[name].moveLimits[index]);
  const countdown = { limit, plies: 2 * limit.moves - 2, pliesLeft: 2 };
  const root = { position: Position.fromFen(fen, name), history: [], countdowns: [countdown] };
  // The simple evaluation counts any extra piece as a lead, whether it can win or not.
  const assets = { ...(await loadKernelAssets(variants[name])), weights: null };
  const searcher = await KernelSearcher.create(assets, variants[name]);
  expect(finish(searcher.search(root, { ...NO_LIMITS, depth: 4 })).lines[0].score).toBe(0);
  searcher.clear();
  expect(
    finish(searcher.search({ ...root, countdowns: [] }, { ...NO_LIMITS, depth: 2 })).lines[0].score,
  ).toBeGreaterThan(0);
});

test('allocates nothing while it searches, and its running sums stay true', async () => {
  const { module, weights } = await loadKernelAssets(variants.international);
  const create = async () => {
    const kernel = await Kernel.create(module, variants.international);
    kernel.useWeights(weights);
    return kernel;
  };
  const [used, fresh] = [await create(), await create()];
  const position = Position.fromFen('W:W6,28,33,38,K49:B12,13,19,40,K3', 'international');
  const allocationStep = -used.exports.allocate(1) + used.exports.allocate(1);
  const before = used.exports.allocate(1);
  finish(deepen(used, used.setRoot({ position }), { ...NO_LIMITS, nodes: 50_000 }));
  expect(used.exports.allocate(1) - before).toBe(allocationStep);
  // The search never met this one, so its score is not simply remembered.
  for (const kernel of [used, fresh]) kernel.setRoot({ position: Position.start('international') });
  expect(used.exports.evaluateRoot()).toBe(fresh.exports.evaluateRoot());
});

test('every network is within 400 kB gzipped', () => {
  const folder = new URL('../weights/', import.meta.url);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['english.bin', 'international.bin', 'russian.bin']));
  for (const file of readdirSync(folder)) {
    expect(gzipSync(readFileSync(new URL(file, folder))).length).toBeLessThan(400_000);
  }
});
