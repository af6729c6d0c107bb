import { isBudgeted, spend } from './budget.ts';
import { isTooManyCaptures, tooManyCaptures } from './captures.ts';
import {
  bytesOf,
  type Codes,
  censusOf,
  codeOf,
  EITHER_SIDE,
  EMPTY,
  emptyBoard,
  KING,
  pieceOf,
  STREAK_SHIFT,
  sideCode,
  WHITE,
} from './codes.ts';
import { parseFen, writeFen } from './fen.ts';
import { applyMove, freeKingsWithoutMen, generateMoves } from './generate.ts';
import { Geometry } from './geometry.ts';
import { getVariant } from './house-rules.ts';
import type { Layout } from './layout.ts';
import type { Move } from './move.ts';
import { type MoveInput, matchMoves, notateMove } from './notation.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { Piece, Side, Square } from './piece.ts';
import { refusal } from './refusal.ts';
import { type Setup, startSetup } from './setup.ts';
import type { Variant, VariantLike } from './variant.ts';
import { type PositionWarning, warningsFor } from './warnings.ts';

/** How many men and kings a side has. */
export interface Material {
  /** The pieces that are not crowned. */
  readonly men: number;
  /** The pieces that are. */
  readonly kings: number;
}

/** In the budget's units. A position is reckoned with the node of a game that holds it. */
const WORK = { position: 1500, square: 3, setUpSquare: 10, setUpPiece: 65, listed: 6, refusal: 10_000 };
const BYTES = { position: 400, listed: 8 };
/** Enough to list the captures of any position from play. */
const GLANCE_WORK = 1_000_000;

/** Pieces and a side to move, under a variant's rules. It never changes: `play` gives a new one. */
export class Position implements Setup {
  readonly #geometry: Geometry;
  readonly #board: Codes;
  readonly #side: number;
  #moves: Move[] | 'too-many' | undefined;
  #census: readonly number[] | undefined;

  /** The position in which a game starts. */
  static start(variant: VariantLike = 'english'): Position {
    const resolved = getVariant(variant);
    return Position.fromSetup(startSetup(resolved), resolved);
  }

  /** Reads a FEN, or `start`. Throws a `FenError` for bad syntax and for squares off the board or used twice. */
  static fromFen(fen: string, variant: VariantLike = 'english'): Position {
    const resolved = getVariant(variant);
    return Position.fromSetup(parseFen(fen, resolved), resolved);
  }

  /** Puts a setup under a variant's rules. Throws a RangeError for a square off the board. */
  static fromSetup({ turn, pieces, kingMoves }: Setup, variant: VariantLike = 'english'): Position {
    const geometry = Geometry.of(getVariant(variant));
    const board = emptyBoard(geometry.layout.count);
    spend(board.length * WORK.setUpSquare + pieces.size * WORK.setUpPiece);
    for (const [square, piece] of pieces) {
      geometry.layout.cellOf(square);
      const streak = piece.isKing ? Math.min(kingMoves?.get(square) ?? 0, geometry.rules.kingMoveLimit ?? 0) : 0;
      board[square] = codeOf(piece) | (streak << STREAK_SHIFT);
    }
    freeKingsWithoutMen(board);
    return new Position(geometry, board, sideCode(turn));
  }

  private constructor(geometry: Geometry, board: Codes, side: number) {
    spend(WORK.position + board.length * WORK.square, BYTES.position + bytesOf(board));
    this.#geometry = geometry;
    this.#board = board;
    this.#side = side;
  }

  /** The rules that this position is under. */
  get variant(): Variant {
    return this.#geometry.rules as Variant;
  }

  /** Where the squares lie and what they are called. */
  get layout(): Layout {
    return this.#geometry.layout;
  }

  /** The side to move. */
  get turn(): Side {
    return this.#side === WHITE ? 'white' : 'black';
  }

  /** The whole position as text: `turn:W…:B…`. */
  get fen(): string {
    return writeFen(this);
  }

  /** Every piece by its square, ascending. */
  get pieces(): ReadonlyMap<Square, Piece> {
    return this.#bySquare(pieceOf);
  }

  /** For Frisian's limit: the plain moves in a row that the king on a square has just made. */
  get kingMoves(): ReadonlyMap<Square, number> {
    return this.#bySquare((code) => code >> STREAK_SHIFT);
  }

  /** The outcome that this position shows by itself, or null. Draws by repetition and move count need a `Game`. */
  get outcome(): Outcome | null {
    return outcomeOf(this, () => this.#canMove());
  }

  /** Whether there are too many ways to capture to list, as in a made-up lattice of pieces. Then no move can be played. */
  get hasTooManyCaptures(): boolean {
    return this.#listed() === 'too-many';
  }

  /** What is odd about this position, such as a man on the row where it would have been crowned. */
  get warnings(): PositionWarning[] {
    return warningsFor(this);
  }

  /** The piece on a square, if there is one. */
  at(square: Square): Piece | undefined {
    return pieceOf(this.#board[square] ?? EMPTY);
  }

  /** How many men and kings a side has. */
  material(side: Side): Material {
    const own = sideCode(side);
    // The draw rules ask again and again, of every position that they look back on.
    this.#census ??= censusOf(this.#board);
    return { men: this.#census[own]!, kings: this.#census[own | KING]! };
  }

  /** Every legal move. Throws a `LimitError` if the position `hasTooManyCaptures`. */
  moves(): Move[] {
    return this.#legal().slice();
  }

  /** The legal moves that an input fits: none, one, or several if it is ambiguous. */
  findMoves(input: MoveInput): Move[] {
    return matchMoves(this.#legal(), input, this.layout);
  }

  /** The one legal move that an input means. Otherwise throws a `MoveError` that names the rule. */
  getMove(input: MoveInput): Move {
    const legal = this.#legal();
    for (let index = 0; index < legal.length; index++) if (legal[index] === input) return legal[index]!;
    const fitting = this.findMoves(input);
    if (fitting.length !== 1) throw refusal(this, this.#board, input);
    return fitting[0]!;
  }

  /** The position after a move. Throws a `MoveError` that names the rule if it is not legal. */
  play(input: MoveInput): Position {
    const board = applyMove(this.#geometry, this.#board, this.getMove(input));
    return new Position(this.#geometry, board, this.#side ^ EITHER_SIDE);
  }

  /** A legal move as text: origin and destination, or the whole route if that is ambiguous. */
  notate(input: MoveInput): string {
    return notateMove(this.getMove(input), this.#legal(), this.variant, this.layout);
  }

  /** Whether another position has the same board, pieces, king moves and side to move. */
  equals(other: Position): boolean {
    return (
      this.#side === other.#side &&
      this.layout === other.layout &&
      this.#board.every((code, square) => code === other.#board[square])
    );
  }

  /** The FEN. */
  toString(): string {
    return this.fen;
  }

  /** The FEN. */
  toJSON(): string {
    return this.fen;
  }

  #legal(): Move[] {
    const moves = this.#listed();
    if (moves === 'too-many') {
      spend(WORK.refusal);
      throw tooManyCaptures();
    }
    // Each caller goes through the list.
    spend(moves.length * WORK.listed);
    return moves;
  }

  #listed(): Move[] | 'too-many' {
    this.#moves ??= this.#generate();
    return this.#moves;
  }

  /** Captures that are many need not be listed to know that there is one. */
  #canMove(): boolean {
    const moves = this.#moves ?? this.#generate(GLANCE_WORK);
    if (moves === 'too-many') return true;
    this.#moves = moves;
    return moves.length > 0;
  }

  #generate(mostWork?: number): Move[] | 'too-many' {
    try {
      const moves = generateMoves(this.#geometry, this.#board, this.#side, mostWork);
      spend(0, moves.length * BYTES.listed);
      // A list that has grown has room to spare, which a long game would keep for every position.
      return isBudgeted() ? moves.slice() : moves;
    } catch (error) {
      if (isTooManyCaptures(error)) return 'too-many';
      throw error;
    }
  }

  #bySquare<T>(read: (code: number) => T | undefined): Map<Square, T> {
    const values = new Map<Square, T>();
    for (let square = 1; square < this.#board.length; square++) {
      const value = read(this.#board[square]!);
      if (value) values.set(square, value);
    }
    return values;
  }
}
