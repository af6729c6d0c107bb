import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyHouseRules, crowdedPositions } from '../../../test/positions.ts';
import { isReversible } from '../../game/draws.ts';
import { TreeNode } from '../../game/node.ts';
import { Game, Position, variants } from '../../index.ts';
import { loadKernelAssets } from '../kernel-host/assets.ts';
import { Kernel } from '../kernel-host/kernel.ts';
import { rootAt } from '../root.ts';
import { pliesToEnd, WIN_SCORE } from '../searcher.ts';
import { byProgress, choicesAt } from './choices.ts';
import { leadsTo, materialsUpTo } from './material.ts';
import { packResults, solve } from './solve.ts';
import { FORMS, PLAIN_ORDER } from './table-file.ts';

/** A kernel that knows every ending of some pieces. */
async function kernelKnowing(variant, pieces, form) {
  const kernel = await Kernel.create((await loadKernelAssets(variant)).module, variant);
  const known = [];
  for (const material of materialsUpTo(pieces, variant)) {
    const after = known.filter((slice) => leadsTo(material, slice.material));
    for (const twin of solve(kernel, material, variant, after)) {
      const data = new Uint8Array(kernel.view.buffer, twin.address, twin.size).slice();
      known.push(form === FORMS.results ? packResults(kernel, twin) : { ...twin, form, order: PLAIN_ORDER, data });
      kernel.addSlice(known.at(-1));
    }
  }
  return kernel;
}

function scorerOf(kernel) {
  return (position) => {
    const { outcome, turn } = position;
    if (outcome) return outcome.winner === null ? 0 : outcome.winner === turn ? WIN_SCORE : -WIN_SCORE;
    kernel.setRoot({ position });
    return Math.max(...choicesAt(kernel).map(({ score }) => score));
  };
}

/** Only a set-up position has a man on its crowning row, and the tables have no place for one. */
function hasUncrownedMan({ pieces, layout }) {
  return [...pieces].some(([square, { side, isKing }]) => !isKing && layout.advance(square, side) === layout.size);
}

/** The wait after the best move is a ply more than after the best reply, so the winner cannot go round in a circle. */
function checkProgress(kernel, position) {
  kernel.setRoot({ position });
  while (!kernel.exports.measureProgress());
  const [best] = choicesAt(kernel).sort(byProgress);
  const move = kernel.toMove(position, best.move);
  const next = new TreeNode(position.play(move), new TreeNode(position), move);
  expect(best.wait > 0, position.fen).toBe(isReversible(next));
  if (best.wait === 0 || next.position.outcome) return;
  kernel.play(best.move);
  const [reply] = choicesAt(kernel).sort(byProgress);
  // A reply that is progress itself counts as the quickest win or loss that takes a move.
  expect(best.wait, position.fen).toBe(reply.wait > 0 ? reply.wait + 1 : reply.score > 0 ? 2 : 3);
}

/** Distances that agree with their successors are the only true ones, and results must match them within their bounds. */
async function check(variant, pieces, numRuns) {
  const withResults = await kernelKnowing(variant, pieces, FORMS.results);
  const distanceOf = scorerOf(await kernelKnowing(variant, pieces, FORMS.distances));
  const boundOf = scorerOf(withResults);
  const property = fc.property(
    crowdedPositions(variant, pieces),
    fc.array(fc.nat(), { maxLength: 6 }),
    (start, picks) => {
      // A few moves first bring about the streaks of kings that some rules limit.
      const play = (position, pick) =>
        position.outcome ? position : position.play(position.moves().at(pick % position.moves().length));
      const position = picks.reduce(play, start);
      fc.pre(!position.outcome && !hasUncrownedMan(position));
      const after = Math.max(...position.moves().map((move) => 0 - distanceOf(position.play(move))));
      const [distance, bound] = [distanceOf(position), boundOf(position)];
      expect(distance, position.fen).toBe(after - Math.sign(after));
      expect(Math.sign(bound), position.fen).toBe(Math.sign(distance));
      expect(pliesToEnd(bound) ?? 0).toBeGreaterThanOrEqual(pliesToEnd(distance) ?? 0);
      if (distance !== 0) checkProgress(withResults, position);
    },
  );
  fc.assert(property, { numRuns });
}

test.each(['casual', 'italian', 'thai', 'frisian', 'turkish', 'antidraughts', 'breakthrough'])(
  'three pieces in %s agree with their successors',
  (name) => check(variants[name], 3, 150),
);

test('before progress is measured, a step back to an earlier position ranks behind the others', async () => {
  const kernel = await kernelKnowing(variants.turkish, 3, FORMS.results);
  const game = new Game({ variant: 'turkish', fen: 'W:W28,K34:B6' });
  const step = (from, to) => game.play(game.moves().find((move) => move.from === from && move.to === to));
  for (const [from, to] of [
    [34, 33],
    [6, 7],
    [33, 34],
    [7, 6],
  ])
    step(from, to);
  kernel.setRoot(rootAt(game.node));
  const slowestFirst = choicesAt(kernel).sort((a, b) => b.wait - a.wait);
  expect(kernel.effectOf(slowestFirst[0].move)).toMatchObject({ from: 34, to: 33 });
  expect(slowestFirst[0].wait).toBeGreaterThan(slowestFirst[1].wait);
});

test('the endings of random house rules agree with their successors', async () => {
  const small = anyHouseRules.filter((variant) => Position.start(variant).layout.count <= 25);
  for (const variant of fc.sample(small, 12))
    await check(variant, variant.size > 5 || variant.squares === 'all' ? 3 : 4, 100);
});
