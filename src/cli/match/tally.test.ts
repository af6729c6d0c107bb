import { expect, it } from 'vitest';
import { eloOf, emptyTally, scoreOf, summary } from './tally.ts';

it('turns three quarters of the points into 191 Elo, with the interval of their spread', () => {
  const results = { wins: 60, draws: 30, losses: 10 };
  // The variance of a game is 0.675 - 0.75², so the margin is 1.96 × 0.0335.
  expect(scoreOf(results)).toEqual({ value: 0.75, low: expect.closeTo(0.6843, 3), high: expect.closeTo(0.8157, 3) });
  expect(summary({ ...emptyTally(['A', 'B']), ...results })).toContain('Elo: +191 (95% interval +134 to +258)');
});

it('claims no certainty when every game went the same way', () => {
  expect(eloOf({ wins: 0, draws: 10, losses: 0 }).high).toBeGreaterThan(50);
  expect(eloOf({ wins: 10, draws: 0, losses: 0 })).toMatchObject({ value: Infinity, low: expect.closeTo(255, -1) });
});
