import { GAME_BUDGET, LimitError, spend } from './budget.ts';
import { BLOCKED, type Codes, EITHER_SIDE, EMPTY, KING, PIECE } from './codes.ts';
import * as faults from './generated/faults.ts';
import { type Geometry, reverseOf } from './geometry.ts';
import type { Move } from './move.ts';
import type { Square } from './piece.ts';
import { compareHauls, type Haul } from './priority.ts';

/** Routes multiply without bound in a made-up lattice of pieces. Play never comes near these. */
export const MOST_CAPTURE_WORK = 0.85 * GAME_BUDGET.work;
const MOST_LANDINGS_KEPT = 4_000_000;

/** In the budget's units. */
const WORK = { landing: 25, look: 4, route: 700, square: 25 };
const BYTES = { route: 64, move: 260, square: 8 };
/** The work that is done between two reports to the budget. */
const WORK_UNREPORTED = 100_000;

/** Up to this many moves, looking through them is quicker than indexing them. */
const FEW_MOVES = 8;
const NO_DIRECTION = -1;

interface Capture extends Move {
  routes: (readonly Square[])[];
}

/** The refusal of a position whose captures are too many to list. */
export function tooManyCaptures(): LimitError {
  return new LimitError(faults.tooManyCaptures());
}

export function isTooManyCaptures(error: unknown): boolean {
  return error instanceof LimitError && error.code === faults.tooManyCaptures().code;
}

/** Follows every way to capture in one position, and keeps those that the rules allow. */
export class CaptureSearch implements Haul {
  byKing = false;
  pieces = 0;
  readonly kingPlaces: number[] = [];
  readonly #geometry: Geometry;
  readonly #before: Codes;
  readonly #board: Codes;
  readonly #mostWork: number;
  /** What a jumped piece leaves on its square. */
  readonly #jumpedCode: number;
  /** Of the capture being followed: each holds `pieces` squares, and what lies past those is stale. */
  readonly #path: Square[] = [];
  readonly #captures: Square[] = [];
  #from: Square = 0;
  #found: Capture[] = [];
  /** The moves found, by a hash of their effect, once they are more than a few. */
  #byEffect: Map<number, Capture> | undefined;
  #best: Haul | undefined;
  #landingsKept = 0;
  #bytesKept = 0;
  #work = 0;
  #workReported = 0;

  constructor(geometry: Geometry, board: Codes, mostWork: number) {
    this.#geometry = geometry;
    this.#before = board;
    this.#board = board.slice();
    this.#mostWork = mostWork;
    this.#jumpedCode = geometry.rules.capturedLeave === 'at-once' ? EMPTY : BLOCKED;
  }

  /** Adds the captures of the piece on a square. */
  explore(from: Square): void {
    const code = this.#board[from]!;
    this.#from = from;
    this.byKing = (code & KING) !== 0;
    this.#board[from] = EMPTY;
    this.#jumpOn(code & PIECE, from, NO_DIRECTION);
    this.#board[from] = code;
  }

  /** What was found. Routes of one effect are one move. */
  moves(): Move[] {
    this.#report();
    return this.#found;
  }

  /** Tries each further jump from a square, and says whether there was one. */
  #jumpOn(piece: number, at: Square, lastDirection: number): boolean {
    const geometry = this.#geometry;
    const board = this.#board;
    const flies = geometry.flies(piece);
    const directions = geometry.jumpDirections[piece]!;
    let looks = directions.length;
    let jumped = false;
    for (let index = 0; index < directions.length; index++) {
      const direction = directions[index]!;
      let over = geometry.next(at, direction);
      for (; flies && board[over] === EMPTY; looks++) over = geometry.next(over, direction);
      const code = board[over]!;
      if ((code & ~piece & EITHER_SIDE) === 0 || board[geometry.next(over, direction)] !== EMPTY) continue;
      if (code & ~piece & KING && !geometry.rules.menCaptureKings) continue;
      if (reverseOf(direction) === lastDirection && !geometry.rules.reversalInCapture) continue;

      board[over] = this.#jumpedCode;
      this.#captures[this.pieces++] = over;
      if (code & KING) this.kingPlaces.push(this.pieces);
      this.#land(piece, over, direction);
      if (code & KING) this.kingPlaces.pop();
      this.pieces--;
      board[over] = code;
      jumped = true;
    }
    this.#work += WORK.landing + looks * WORK.look;
    if (this.#work - this.#workReported > WORK_UNREPORTED) this.#report();
    return jumped;
  }

  #land(piece: number, over: Square, direction: number): void {
    const geometry = this.#geometry;
    const board = this.#board;
    const { crowningInCapture, optionalCapture } = geometry.rules;
    const glides = geometry.flies(piece) && geometry.rules.kingLanding === 'anywhere';
    const first = geometry.next(over, direction);

    let goesOn = false;
    for (let to = first; board[to] === EMPTY; to = glides ? geometry.next(to, direction) : 0) {
      const crowned = geometry.crowns(piece, to);
      if (crowned && crowningInCapture === 'stops') break;
      this.#path[this.pieces - 1] = to;
      if (this.#jumpOn(crowned && crowningInCapture === 'continues' ? piece | KING : piece, to, direction)) {
        goesOn = true;
      }
    }
    // If any landing square lets the capture go on, the piece may not stop on another.
    if (!optionalCapture && (goesOn || !this.#holdsItsOwn())) return;

    for (let to = first; board[to] === EMPTY; to = glides ? geometry.next(to, direction) : 0) this.#stop(piece, to);
  }

  /** Whether the present capture is as good as the best so far. A better one displaces all that were found. */
  #holdsItsOwn(): boolean {
    const { capturePriority } = this.#geometry.rules;
    if (capturePriority.length === 0) return true;
    const comparison = this.#best ? compareHauls(capturePriority, this, this.#best) : 1;
    if (comparison > 0) {
      this.#best = { byKing: this.byKing, pieces: this.pieces, kingPlaces: this.kingPlaces.slice() };
      this.#forget();
    }
    return comparison >= 0;
  }

  /** Keeps the route that ends on a square: as a new move, or with the move of the same effect. */
  #stop(piece: number, to: Square): void {
    const { pieces } = this;
    this.#landingsKept += pieces;
    if (this.#landingsKept > MOST_LANDINGS_KEPT) this.#giveUp();
    this.#path[pieces - 1] = to;
    const path = this.#path.slice(0, pieces);
    const promotes = !this.byKing && ((piece & KING) !== 0 || this.#geometry.crowns(piece, to));
    const twin = this.#twin(to, promotes);
    const bytes = BYTES.route + pieces * BYTES.square + (twin ? 0 : BYTES.move + pieces * BYTES.square);
    this.#work += WORK.route + pieces * WORK.square;
    this.#bytesKept += bytes;
    spend(0, bytes);
    if (twin) twin.routes.push(path);
    else this.#add({ from: this.#from, to, path, routes: [path], captures: this.#captures.slice(0, pieces), promotes });
  }

  #twin(to: Square, promotes: boolean): Capture | undefined {
    if (!this.#byEffect) return this.#found.find((move) => this.#hasPresentEffect(move, to, promotes));
    for (let hash = hashOf(this.#from, to, this.#captures, this.pieces); ; hash++) {
      const move = this.#byEffect.get(hash);
      if (!move || this.#hasPresentEffect(move, to, promotes)) return move;
    }
  }

  #hasPresentEffect(move: Move, to: Square, promotes: boolean): boolean {
    return (
      move.to === to &&
      move.from === this.#from &&
      move.promotes === promotes &&
      move.captures.length === this.pieces &&
      move.captures.every((square) => this.#board[square] !== this.#before[square])
    );
  }

  #add(move: Capture): void {
    if (this.#found.push(move) <= FEW_MOVES) return;
    const unindexed = this.#byEffect ? [move] : this.#found;
    this.#byEffect ??= new Map();
    for (const each of unindexed) {
      let hash = hashOf(each.from, each.to, each.captures, each.captures.length);
      while (this.#byEffect.has(hash)) hash++;
      this.#byEffect.set(hash, each);
    }
  }

  #forget(): void {
    spend(0, -this.#bytesKept);
    this.#found = [];
    this.#byEffect = undefined;
    this.#landingsKept = 0;
    this.#bytesKept = 0;
  }

  #report(): void {
    spend(this.#work - this.#workReported);
    this.#workReported = this.#work;
    if (this.#work > this.#mostWork) this.#giveUp();
  }

  #giveUp(): never {
    this.#forget();
    throw tooManyCaptures();
  }
}

/** The same in whatever order the pieces are taken, and small enough for an engine to keep unboxed. */
function hashOf(from: Square, to: Square, captures: readonly Square[], count: number): number {
  let hash = scrambled((from << 13) + to);
  for (let index = 0; index < count; index++) hash ^= scrambled(captures[index]!);
  return hash >>> 3;
}

function scrambled(value: number): number {
  const product = Math.imul(value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b);
}
