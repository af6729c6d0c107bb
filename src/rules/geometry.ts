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
const NO_SQUARES: readonly Square[] = Object.freeze([]);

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
  readonly #rays: (Move[][] | undefined)[];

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
    this.#rays = Array.from({ length: (layout.count + 1) * (PIECE + 1) }, () => undefined);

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

  /** Whether this piece is a man that becomes a king on this square. */
  crowns(piece: number, square: Square): boolean {
    return (piece & KING) === 0 && (this.#crowns[square]! & piece & EITHER_SIDE) !== 0;
  }

  /** A piece's plain moves on an empty board: a list a direction, nearest first. All positions share them. */
  rays(piece: number, from: Square): Move[][] {
    const index = from * (PIECE + 1) + piece;
    this.#rays[index] ??= this.#buildRays(piece, from);
    return this.#rays[index];
  }

  #buildRays(piece: number, from: Square): Move[][] {
    const flies = this.rules.flyingKings && (piece & KING) !== 0;
    const rays = this.#stepDirections[piece]!.map((direction) => {
      const ray: Move[] = [];
      for (let to = this.next(from, direction); to !== 0; to = flies ? this.next(to, direction) : 0) {
        const path = Object.freeze([to]);
        const routes = Object.freeze([path]);
        ray.push(Object.freeze({ from, to, path, routes, captures: NO_SQUARES, promotes: this.crowns(piece, to) }));
      }
      return ray;
    });
    return rays.filter((ray) => ray.length > 0);
  }
}
