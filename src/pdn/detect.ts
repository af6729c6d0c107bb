import { CrownheadError } from '../rules/errors.ts';
import { Layout } from '../rules/layout.ts';
import type { Variant, VariantName } from '../rules/variant.ts';
import { variants } from '../rules/variants.ts';
import type { Token } from './lexer.ts';
import { PDN_LIMITS } from './limits.ts';
import { MoveReader } from './moves.ts';
import { orRefusal } from './problem.ts';
import { startOf, usualStart } from './setup.ts';

/**
 * In order of preference. Antidraughts and breakthrough have international's moves, so replay cannot tell them;
 * casual allows nearly anything, so it would hide the mistakes of an English game.
 */
const CANDIDATES: readonly VariantName[] = [
  'english',
  'international',
  'russian',
  'brazilian',
  'italian',
  'czech',
  'pool',
  'spanish',
  'thai',
  'frisian',
  'frysk',
  'turkish',
  'canadian',
];

/** A variant that fails in this many more games than the best is out. */
const DECISIVE_LEAD = 8;
const MOST_PLIES = PDN_LIMITS.moves / 50;

interface Score {
  readonly variant: Variant;
  failures: number;
  plies: number;
  /** Games that it allows, but which use the other of numbers and letters, or do not start as it does. */
  oddities: number;
}

/** Finds the variant of a file's untagged games by replaying them under each. */
export class VariantDetector {
  #scores: Score[] = CANDIDATES.map((name) => ({ variant: variants[name], failures: 0, plies: 0, oddities: 0 }));

  /** Whether more games could hardly change the answer. */
  get isSure(): boolean {
    return this.#scores.length === 1;
  }

  get best(): Variant {
    const squares = ({ variant }: Score) => Layout.of(variant).count;
    return this.#scores.toSorted(
      (a, b) => a.failures - b.failures || b.plies - a.plies || squares(a) - squares(b) || a.oddities - b.oddities,
    )[0]!.variant;
  }

  /** Takes one game's FEN tag and main line as evidence. */
  weigh(fen: string | undefined, line: readonly Token[]): void {
    const plays = line.slice(0, MOST_PLIES);
    const firstMove = plays.find(({ kind }) => kind === 'move');
    const notation = firstMove && (/^\d/.test(firstMove.value) ? 'numeric' : 'algebraic');
    for (const score of this.#scores) {
      const start = orRefusal(() => startOf(fen, score.variant, plays));
      const plies = start instanceof CrownheadError ? -1 : new MoveReader(start, plays).countLegal(start, plays);
      score.plies += plies;
      if (plies < plays.length) score.failures++;
      if (!notation || start instanceof CrownheadError) continue;
      if (notation !== score.variant.notation) score.oddities++;
      if (!start.equals(usualStart(score.variant))) score.oddities++;
    }
    const fewest = Math.min(...this.#scores.map(({ failures }) => failures));
    this.#scores = this.#scores.filter(({ failures }) => failures < fewest + DECISIVE_LEAD);
  }
}
