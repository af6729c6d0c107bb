import { seededRandom } from 'crownhead';
import { expect, test } from 'vitest';
import { fuzzPdn } from './pdn.ts';

test('damaged PDN gives only clear errors, loses nothing, and is written as it reads', () => {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  for (let run = 0; run < 500; run++) expect(() => fuzzPdn(random)).not.toThrow();
});
