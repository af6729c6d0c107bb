// Ends a game of self-play once going on would teach little.
import { pliesToEnd } from '../../src/engine/searcher.ts';
import { LOGIT, pointsFor } from './samples.ts';

/** A score that ends most games. The others are played out, to teach how to finish. */
const DECISIVE = 5 * LOGIT;
const PLAYED_OUT = 0.15;
/** A game with kings is drawn once the scores have stayed this level for so many plies. */
const LEVEL = { score: LOGIT / 4, plies: 12 };
/**
 * Endings with kings are long, and would give most of the positions though few games are decided in them. So most games
 * stop after some plies with kings, and a longer search says how they stand.
 */
const CUT_SHORT = { share: 0.7, plies: 8, effort: 8 };

/** For one game. It is shown each position that is searched, and then its score. */
export class Adjudicator {
  readonly #playsOut: boolean;
  readonly #mostKingPlies: number;
  #kingPlies = 0;
  #levelPlies = 0;

  constructor(random: () => number) {
    this.#playsOut = random() < PLAYED_OUT;
    this.#mostKingPlies = !this.#playsOut && random() < CUT_SHORT.share ? CUT_SHORT.plies : Infinity;
  }

  /** Gives how many times the usual nodes the position's search is to have. */
  enter(hasKings: boolean): number {
    this.#kingPlies = hasKings ? this.#kingPlies + 1 : 0;
    return this.#isCutShort ? CUT_SHORT.effort : 1;
  }

  /** The mover's points if the game ends with this score, or else null. */
  judge(score: number): number | null {
    this.#levelPlies = this.#kingPlies > 0 && Math.abs(score) <= LEVEL.score ? this.#levelPlies + 1 : 0;
    if (this.#levelPlies >= LEVEL.plies) return 0.5;
    const isDecided = pliesToEnd(score) !== null || (!this.#playsOut && Math.abs(score) >= DECISIVE);
    return isDecided || this.#isCutShort ? pointsFor(score) : null;
  }

  get #isCutShort(): boolean {
    return this.#kingPlies > this.#mostKingPlies;
  }
}
