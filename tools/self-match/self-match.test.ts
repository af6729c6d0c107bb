import { seededRandom, variants } from 'crownhead';
import { expect, test } from 'vitest';
import { createKernel } from '../training/kernel.ts';
import { evenOutTime, playPair } from './duel.ts';
import { eloOfPairs } from './elo.ts';

const repeat = (count, pair) => new Array(count).fill(pair);

test('openings that each side wins once widen the interval no more than draws do', () => {
  const decided = [...repeat(30, [1, 0.5]), ...repeat(10, [0, 0.5])];
  const elo = eloOfPairs([...decided, ...repeat(60, [1, 0])]);
  expect(elo).toEqual(eloOfPairs([...decided, ...repeat(60, [0.5, 0.5])]));
  expect([elo.low, elo.value, elo.high].map(Math.round)).toEqual([14, 35, 56]);
});

test('at equal time, a side that is twice as quick gets twice the nodes', () => {
  const second = { nodes: 1000, used: { nodes: 9000, ms: 3 } };
  evenOutTime({ nodes: 1000, used: { nodes: 6000, ms: 4 } }, second);
  expect(second.nodes).toBe(2000);
});

async function pairsAt(firstNodes, secondNodes) {
  const variant = variants.russian;
  const duellist = async (nodes) => ({ kernel: await createKernel(variant), nodes, used: { nodes: 0, ms: 0 } });
  const [first, second] = await Promise.all([duellist(firstNodes), duellist(secondNodes)]);
  return Array.from({ length: 20 }, (_, seed) => playPair(variant, first, second, seededRandom(seed)));
}

test('equal sides share every pair, and a much longer search wins', async () => {
  for (const [first, second] of await pairsAt(200, 200)) expect(first + second).toBe(1);
  expect(eloOfPairs(await pairsAt(2000, 50)).low).toBeGreaterThan(0);
});
