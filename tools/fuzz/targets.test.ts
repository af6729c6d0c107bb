import { seededRandom } from 'crownhead';
import { expect, test } from 'vitest';
import { TARGETS } from './targets.ts';

test.each(Object.entries(TARGETS))('a short run of fuzzing finds nothing in %s', async (_name, [target, inputs]) => {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  const run = async () => {
    for (let input = 0; input < Math.ceil(inputs / 2000); input++) await target(random);
  };
  await expect(run()).resolves.toBeUndefined();
});
