import { Position, seededRandom, variants } from 'crownhead';
import { expect, test } from 'vitest';
import { trainerModule } from './fit.ts';
import { createKernel, weightsNamed } from './kernel.ts';
import { Learner } from './learner.ts';
import { dequantise, quantise, randomParameters, shapeOf, widen, widthOf } from './network.ts';
import { encodeSamples, LOGIT } from './samples.ts';
import { selfPlay } from './self-play.ts';

const variant = variants.russian;

async function play(seed, games) {
  const kernel = await createKernel(variant, null);
  const random = seededRandom(seed);
  return Array.from({ length: games }, () => selfPlay(kernel, variant, 100, random)).flat();
}

test('the same seed plays the same games', async () => {
  const samples = await play(1, 3);
  expect(samples.length).toBeGreaterThan(20);
  expect(await play(1, 3)).toEqual(samples);
  expect(await play(2, 3)).not.toEqual(samples);
});

test.each([128, 320])(
  'training at width %i lowers the error, and the kernel computes what was trained',
  async (width) => {
    const samples = await play(1, 600);
    const shape = shapeOf(variant, width);
    const learner = new Learner(await trainerModule(), shape, [encodeSamples(samples)], 0, 1);
    learner.parameters.set(randomParameters(shape, seededRandom(1)));
    const before = { error: learner.train(5, 0), heldOut: learner.heldOutError() };
    learner.train(150, 0.004);
    expect(learner.train(5, 0)).toBeLessThan(before.error * 0.7);
    expect(learner.heldOutError()).toBeLessThan(before.heldOut);

    const kernel = await createKernel(variant, quantise(learner.parameters, shape, learner.manValue()));
    kernel.setRoot({ position: Position.start(variant) });
    const gaps = samples.slice(0, 300).map(({ own, enemy, kings, side }, index) => {
      kernel.exports.pushPosition(own, enemy, kings, side);
      return Math.abs(kernel.exports.evaluateRoot() - learner.judge(index));
    });
    // Rounding the weights costs little on average. The worst case varies with the games, and so with the search.
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(LOGIT / 40);
    expect(Math.max(...gaps)).toBeLessThan(LOGIT / 8);
  },
);

test.each([192, 512])('a shipped network that is widened to %i for more training judges as it did', async (width) => {
  const weights = await weightsNamed(variant);
  const shape = shapeOf(variant, width);
  const wide = widen(dequantise(weights), widthOf(weights), randomParameters(shape, seededRandom(1)), width);
  const kernels = [await createKernel(variant, weights), await createKernel(variant, quantise(wide, shape, 200))];
  const samples = await play(3, 3);
  const [before, after] = kernels.map(({ exports }) =>
    samples.map(({ own, enemy, kings, side }) => {
      exports.pushPosition(own, enemy, kings, side);
      return exports.evaluateRoot();
    }),
  );
  expect(after).toEqual(before);
  expect(new Set(before).size).toBeGreaterThan(10);
});
