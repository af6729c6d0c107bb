import { type Estimate, eloOfShare, estimateShare } from '../../src/cli/match/tally.ts';

/**
 * How many Elo points the first side is ahead, from its points in each pair of games. A lopsided opening tends to be won
 * once by each side, so the two games are not independent, and the interval comes from the spread of the pairs.
 */
export function eloOfPairs(pairs: readonly (readonly number[])[]): Estimate {
  const shares = pairs.map(([first = 0, second = 0]) => (first + second) / 2);
  const mean = meanOf(shares);
  const variance = meanOf(shares.map((share) => (share - mean) ** 2));
  // Where every pair went the same way, allow for the next going otherwise rather than claim certainty.
  const standardError = Math.sqrt((variance || 1 / (shares.length + 1)) / (shares.length - 1));
  return eloOfShare(estimateShare(mean, standardError));
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
