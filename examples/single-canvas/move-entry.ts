import type { Game, Square } from 'crownhead';

/** Builds a move from the squares that a person picks, hop by hop or by its last square, and plays it. */
export class MoveEntry {
  /** The held piece's square and then those it has hopped to. Empty when nothing is held. */
  trail: readonly Square[] = [];
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The squares that can be picked next: pieces that can move, or where the held one can land. */
  get choices(): Square[] {
    return [...new Set(this.#routes(this.trail).map((route) => route[this.trail.length]!))];
  }

  pick(square: Square): void {
    const longer = [...this.trail, square];
    const [route] = this.#routes(longer);
    if (route && route.length > longer.length) this.trail = longer;
    else if (square === this.trail.at(-1)) return;
    else if (!route && this.#routes([square]).length > 0) this.trail = [square];
    else if (this.trail.length > 0) this.#play(longer);
  }

  /** Puts the piece back, and says whether one was held. */
  cancel(): boolean {
    const wasHolding = this.trail.length > 0;
    this.trail = [];
    return wasHolding;
  }

  /** The game is the judge: it plays what it can, and announces why it refuses the rest. */
  #play(squares: readonly Square[]): void {
    this.cancel();
    this.#game.tryPlay(squares.join('-'));
  }

  /** Every way of making a move that starts with these squares. */
  #routes(start: readonly Square[]): Square[][] {
    const game = this.#game;
    const moves = game.isPerson() && !game.outcome ? game.moves() : [];
    return moves
      .flatMap(({ from, routes }) => routes.map((path) => [from, ...path]))
      .filter((route) => start.every((square, hop) => route[hop] === square));
  }
}
