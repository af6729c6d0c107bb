import type { Move } from '../rules/move.ts';
import { gameOverError } from '../rules/move-error.ts';
import type { Game } from './game.ts';

/** What a player is told besides the game. */
export interface ChooseOptions {
  /** Aborted when the move is no longer wanted. The promise then rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
}

/** Anything that chooses moves: a person, a random mover, an engine, or one of them wrapped. */
export interface Player {
  /** Chooses a move for the side to play in `game.position`, without playing it. */
  chooseMove(game: Game, options?: ChooseOptions): Promise<Move>;
}

/** Players that need nothing but the rules, and wrappers for any player. */
export const Player = Object.freeze({
  /** An empty seat: it never moves, and no view takes moves for it. */
  NONE: Object.freeze<Player>({
    chooseMove: (_game, { signal } = {}) => abortable<Move>(signal, () => () => {}),
  }),

  /** A person, whose move is the next one that is entered in any view of the game. */
  PERSON: Object.freeze<Player>({
    chooseMove: (game, { signal } = {}) =>
      abortable<Move>(signal, (resolve) => game.on('move', ({ move }) => resolve(move))),
  }),

  /** Plays any legal move. Pass a seeded `random`, from 0 up to 1, for games that repeat. */
  random(random: () => number = Math.random): Player {
    return {
      async chooseMove({ position }, { signal } = {}) {
        signal?.throwIfAborted();
        const moves = position.moves();
        const move = moves[Math.floor(random() * moves.length)];
        if (!move) throw gameOverError();
        return move;
      },
    };
  },

  /** Makes a player take at least `ms` over each move, so that a person can follow the game. */
  delayed(player: Player, ms: number): Player {
    return {
      async chooseMove(game, options = {}) {
        const wait = abortable<void>(options.signal, (resolve) => {
          const timer = setTimeout(resolve, ms);
          return () => clearTimeout(timer);
        });
        const [move] = await Promise.all([player.chooseMove(game, options), wait]);
        return move;
      },
    };
  },

  /** Makes a player follow an opening, given as both sides' moves, for as long as the game does. */
  withOpening(player: Player, opening: readonly string[]): Player {
    return {
      async chooseMove(game, options = {}) {
        options.signal?.throwIfAborted();
        const isFollowed = game.history.every(({ parent, move }, index) =>
          parent?.position.findMoves(opening[index] ?? '').some((fitting) => fitting === move),
        );
        const [move] = isFollowed ? game.position.findMoves(opening[game.node.ply] ?? '') : [];
        return move ?? player.chooseMove(game, options);
      },
    };
  },
});

/** A promise that `start` resolves, unless the signal comes first. Either way, what `start` returned is called. */
function abortable<T>(signal: AbortSignal | undefined, start: (resolve: (value: T) => void) => () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      stop();
      reject(signal?.reason);
    };
    const stop = start((value) => {
      stop();
      signal?.removeEventListener('abort', abort);
      resolve(value);
    });
    signal?.addEventListener('abort', abort, { once: true });
  });
}
