import { spend } from './budget.ts';
import { EITHER_SIDE, KING, PIECE, sideCode, WHITE } from './codes.ts';
import { Layout } from './layout.ts';
import type { Move } from './move.ts';
import { SIDES, type Square } from './piece.ts';
import type { Rules } from './variant.ts';

type Offset = readonly [rows: number, columns: number];

// Each list is symmetric, so that direction `i ^ 3` is the reverse of direction `i`.
const DIAGONAL: Offset[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const ORTHOGONAL: Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
const NEXT_DARK_SQUARE: Offset[] = [
  [-2, 0],
  [0, -2],
  [0, 2],
  [2, 0],
];

const JUMP_OFFSETS = { diagonal: DIAGONAL, orthogonal: ORTHOGONAL, frisian: [...DIAGONAL, ...NEXT_DARK_SQUARE] };
const STEP_DIRECTIONS = 4;
const MOST_DIRECTIONS = 8;
/** Of one `Sight` with its move, in the budget's units. */
const SIGHT_COST = { work: 250, bytes: 140 };
const NO_SQUARES: readonly Square[] = Object.freeze([]);

/** One square that a piece looks at, linked to the one to look at next. */
export interface Sight {
  readonly square: Square;
  /** Where a jump over it would land, or 0. */
  readonly behind: Square;
  /** The plain move to it, or null in a direction that is only for captures. */
  readonly step: Move | null;
  /** A flying king looks further along the line past an empty square. Otherwise the next direction follows. */
  readonly ifEmpty: Sight | null;
  readonly ifTaken: Sight | null;
}

const geometries = new WeakMap<Rules, Geometry>();

export function reverseOf(direction: number): number {
  return direction ^ 3;
}

/** What a set of rules means on its board, worked out once so that generating moves is only table look-ups. */
export class Geometry {
  readonly rules: Rules;
  readonly layout: Layout;
  /** By piece code, the directions in which that piece captures. */
  readonly jumpDirections: number[][] = [];
  readonly #stepDirections: number[][] = [];
  readonly #neighbours: Int16Array;
  readonly #crowns: Uint8Array;
  readonly #sights: (Sight | null | undefined)[];
  /** By square, the routes of any plain move that ends there. */
  readonly #stepRoutes = new Map<Square, Move['routes']>();

  static of(rules: Rules): Geometry {
    const geometry = geometries.get(rules) ?? new Geometry(rules);
    geometries.set(rules, geometry);
    return geometry;
  }

  private constructor(rules: Rules) {
    const layout = Layout.of(rules);
    const offsets = JUMP_OFFSETS[rules.directions];
    this.rules = rules;
    this.layout = layout;
    this.#neighbours = new Int16Array((layout.count + 1) * MOST_DIRECTIONS);
    this.#crowns = new Uint8Array(layout.count + 1);
    this.#sights = Array.from({ length: (layout.count + 1) * (PIECE + 1) }, () => undefined);

    for (const [index, { row, column }] of layout.cells.entries()) {
      const square = index + 1;
      for (const [direction, [rows, columns]] of offsets.entries()) {
        const neighbour = layout.squareAt({ row: row + rows, column: column + columns });
        this.#neighbours[square * MOST_DIRECTIONS + direction] = neighbour ?? 0;
      }
      const crowned = SIDES.find((side) => layout.advance(square, side) === layout.size);
      if (crowned) this.#crowns[square] = sideCode(crowned);
    }

    for (let piece = 0; piece <= PIECE; piece++) {
      const backwards = piece & WHITE ? 1 : -1;
      const all = [...offsets.keys()];
      const onwards = piece & KING ? all : all.filter((direction) => offsets[direction]![0] * backwards <= 0);
      this.jumpDirections.push(rules.backwardCapture ? all : onwards);
      this.#stepDirections.push(onwards.filter((direction) => direction < STEP_DIRECTIONS));
    }
  }

  /** The next square in a direction, or 0 off the board. */
  next(square: Square, direction: number): Square {
    return this.#neighbours[square * MOST_DIRECTIONS + direction]!;
  }

  /** Whether this piece moves and captures over any distance. */
  flies(piece: number): boolean {
    return (piece & KING) !== 0 && this.rules.flyingKings;
  }

  /** Whether this piece is a man that becomes a king on this square. */
  crowns(piece: number, square: Square): boolean {
    return (piece & KING) === 0 && (this.#crowns[square]! & piece & EITHER_SIDE) !== 0;
  }

  /** The first of the squares that a piece looks at from `from`. All positions share them, and their moves. */
  sight(piece: number, from: Square): Sight | null {
    // Both sides' kings see alike.
    const index = from * (PIECE + 1) + (piece & KING || piece);
    if (this.#sights[index] === undefined) this.#sights[index] = this.#buildSight(piece, from);
    return this.#sights[index];
  }

  #buildSight(piece: number, from: Square): Sight | null {
    const flies = this.flies(piece);
    const along = (direction: number, to: Square, ifTaken: Sight | null): Sight | null => {
      if (to === 0) return ifTaken;
      spend(SIGHT_COST.work, SIGHT_COST.bytes);
      const behind = this.next(to, direction);
      const step = this.#stepDirections[piece]!.includes(direction)
        ? this.#plainMove(from, to, this.crowns(piece, to))
        : null;
      return { square: to, behind, step, ifTaken, ifEmpty: flies ? along(direction, behind, ifTaken) : ifTaken };
    };
    return this.jumpDirections[piece]!.reduceRight<Sight | null>(
      (rest, direction) => along(direction, this.next(from, direction), rest),
      null,
    );
  }

  #plainMove(from: Square, to: Square, promotes: boolean): Move {
    const routes = this.#stepRoutes.get(to) ?? Object.freeze([Object.freeze([to])]);
    this.#stepRoutes.set(to, routes);
    return Object.freeze({ from, to, path: routes[0]!, routes, captures: NO_SQUARES, promotes });
  }
}
