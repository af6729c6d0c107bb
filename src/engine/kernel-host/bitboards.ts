import type { Cell, Layout } from '../../rules/layout.ts';
import type { Square } from '../../rules/piece.ts';

/** Which bit stands for each square; kernel/geometry.ts describes the scheme. */
export class Bitboards {
  readonly #layout: Layout;
  readonly #masks: bigint[] = [];
  readonly #squares: Square[] = [];

  constructor(layout: Layout) {
    this.#layout = layout;
    for (const [index, { row, column }] of layout.cells.entries()) {
      // No rule tells left from right, so a mirrored board is played as its reflection.
      const across = layout.mirrored ? layout.size - column : column - 1;
      const bit = layout.squares === 'all' ? 8 * (row - 1) + across : (13 * (row - 1) + across - 1) / 2;
      this.#masks[index + 1] = 1n << BigInt(bit);
      this.#squares[bit] = index + 1;
    }
  }

  squareOf(bit: number): Square {
    return this.#squares[bit]!;
  }

  maskOf(square: Square): bigint {
    return this.#masks[square]!;
  }

  setOf(squares: readonly Square[]): bigint {
    return squares.reduce((set, square) => set | this.maskOf(square), 0n);
  }

  /** The squares whose cells pass a test. */
  where(test: (cell: Cell) => boolean): bigint {
    return this.setOf(this.#layout.cells.flatMap((cell, index) => (test(cell) ? [index + 1] : [])));
  }
}
