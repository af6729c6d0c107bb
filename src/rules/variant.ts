import type { Side } from './piece.ts';

/** The name of a built-in variant. */
export type VariantName =
  | 'english'
  | 'casual'
  | 'international'
  | 'russian'
  | 'brazilian'
  | 'pool'
  | 'italian'
  | 'spanish'
  | 'czech'
  | 'thai'
  | 'frisian'
  | 'frysk'
  | 'turkish'
  | 'canadian'
  | 'antidraughts'
  | 'breakthrough';

/** The facts that fix a board's squares and their names. */
export interface BoardShape {
  /** Squares along each edge, from 4 to 64. */
  readonly size: number;
  /** Whether play is on the dark squares or on all of them. */
  readonly squares: 'dark' | 'all';
  /** The top-left square is dark rather than light. */
  readonly mirrored: boolean;
  /** The corner where numbering starts, with White at the bottom. */
  readonly numberedFrom: 'top-left' | 'bottom-right';
  /** Whether moves are written `11-15` or `c3-d4`. */
  readonly notation: 'numeric' | 'algebraic';
}

/**
 * One test of which captures may be chosen. Each keeps only the best of those that passed the test before.
 * - `most-pieces`, `most-kings`: take as many as possible.
 * - `most-value`: n kings are worth less than 2n men and more than 2n - 1.
 * - `by-king`: capture with a king rather than with a man.
 * - `earliest-kings`: meet the kings as early on the way as possible.
 */
export type CapturePriority = 'most-pieces' | 'most-kings' | 'most-value' | 'by-king' | 'earliest-kings';

/** A number of pieces, from the least to the most, both included. */
export type PieceRange = readonly [least: number, most: number];

/** The material to which a move limit applies. */
export type Ending =
  | {
      readonly kind: 'lone-king';
      /** How many pieces face the lone king, and how many of them at least are kings. */
      readonly pieces: PieceRange;
      readonly kings: number;
      /** The count runs while the lone king is on the long diagonal, or from when the stronger side first is. */
      readonly longDiagonal?: 'lone-king' | 'stronger-side';
    }
  | {
      readonly kind: 'kings-on-both-sides';
      /** The pieces of both sides together. */
      readonly pieces: PieceRange;
    };

/** A draw after some number of moves by each player. */
export interface MoveLimit {
  /** How many moves by each player draw the game. */
  readonly moves: number;
  /** `moves` is multiplied by the board's size. */
  readonly timesSize?: boolean;
  /** What starts the count again. */
  readonly restartedBy: 'capture-or-man-move' | 'capture-or-crowning' | 'nothing';
  /** Without this, the limit applies to any material. */
  readonly ending?: Ending;
}

/** Everything that house rules may change. */
export interface Rules extends BoardShape {
  /** Rows of men that each side starts with. */
  readonly rows: number;
  /** Each side's nearest row starts empty. */
  readonly emptyBackRow: boolean;
  /** The side that starts. */
  readonly firstTurn: Side;
  /** `frisian` moves diagonally, and captures along ranks and files too. */
  readonly directions: 'diagonal' | 'orthogonal' | 'frisian';
  /** Capturing is a choice, and so is each further jump. Capture priority then has no effect. */
  readonly optionalCapture: boolean;
  /** Men capture backwards too. */
  readonly backwardCapture: boolean;
  /** A man may capture a king, as everywhere but in Italian draughts. */
  readonly menCaptureKings: boolean;
  /** Kings move and capture over any distance. */
  readonly flyingKings: boolean;
  /** Where a flying king may land after a piece that it takes. */
  readonly kingLanding: 'anywhere' | 'directly-behind';
  /** The tests that narrow down a choice of captures, in order. With none, any may be chosen. */
  readonly capturePriority: readonly CapturePriority[];
  /** A man that reaches the last row in mid-capture stops as a king, goes on as a man, or goes on as a king. */
  readonly crowningInCapture: 'stops' | 'passes' | 'continues';
  /** Until they leave the board, jumped pieces block the way. */
  readonly capturedLeave: 'after-move' | 'at-once';
  /** A jump may go straight back the way that the last one came. */
  readonly reversalInCapture: boolean;
  /** Plain moves in a row that one king may make while its side has a man; null is no limit. */
  readonly kingMoveLimit: number | null;
  /** Win by leaving the opponent no move, by having none oneself, or by crowning first. */
  readonly goal: 'last-move' | 'no-move' | 'first-king';
  /** The occurrence of a position that draws; null is none. */
  readonly repetitions: number | null;
  /** The draws by move count. The first to run out ends the game. */
  readonly moveLimits: readonly MoveLimit[];
  /** What is drawn at once: any one piece each, or a king each when neither is about to be taken. */
  readonly oneEachDraws: 'never' | 'pieces' | 'safe-kings';
}

/** A game of checkers, as data. Take one from `variants`, or make one with `defineVariant`. */
export interface Variant extends Rules {
  /** The built-in variant that this is, or that its house rules start from. */
  readonly name: VariantName;
  /** The name to show, in English. */
  readonly title: string;
  /** How it differs from the built-in variant of that name; empty if it does not. */
  readonly houseRules: Partial<Rules>;
  /** The colour in which White's pieces are shown and named. */
  readonly whiteShownAs: 'white' | 'red';
  /** What joins the squares of a capture in writing. */
  readonly captureSign: 'x' | ':' | '-';
}

/** A variant, or the name of a built-in one. */
export type VariantLike = Variant | VariantName | (string & {});
