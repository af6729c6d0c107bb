import { CaptureSearch, victim } from './captures.ts';
import { type Codes, EITHER_SIDE, EMPTY, KING, PIECE, STREAK_SHIFT } from './codes.ts';
import type { Geometry } from './geometry.ts';
import type { Move } from './move.ts';

/** Every legal move of one side. This is the one move generator: variants differ only in `geometry.rules`. */
export function generateMoves(geometry: Geometry, board: Codes, side: number): Move[] {
  const { optionalCapture, kingMoveLimit, goal } = geometry.rules;
  const steps: Move[] = [];
  if (goal === 'first-king' && board.some((code) => code & KING)) return steps;

  let captures: CaptureSearch | undefined;
  for (let from = 1; from < board.length; from++) {
    const code = board[from]!;
    if ((code & side) === 0) continue;
    const piece = code & PIECE;

    const directions = geometry.jumpDirections[piece]!;
    for (let index = 0; index < directions.length; index++) {
      if (victim(geometry, board, piece, from, directions[index]!) === 0) continue;
      captures ??= new CaptureSearch(geometry, board);
      captures.explore(from);
      break;
    }

    if (captures && !optionalCapture) continue;
    if (kingMoveLimit !== null && code >> STREAK_SHIFT >= kingMoveLimit) continue;
    const rays = geometry.rays(piece, from);
    for (let index = 0; index < rays.length; index++) {
      const ray = rays[index]!;
      for (let far = 0; far < ray.length && board[ray[far]!.to] === EMPTY; far++) steps.push(ray[far]!);
    }
  }
  if (!captures) return steps;
  return optionalCapture ? captures.moves().concat(steps) : captures.moves();
}

/** The board after a legal move. */
export function applyMove(geometry: Geometry, board: Codes, { from, to, captures, promotes }: Move): Codes {
  const after = board.slice();
  const code = board[from]!;
  after[from] = EMPTY;
  for (let index = 0; index < captures.length; index++) after[captures[index]!] = EMPTY;
  after[to] = promotes ? code | KING : code;

  if (geometry.rules.kingMoveLimit !== null) {
    endStreaks(after, code & EITHER_SIDE);
    if (code & KING && captures.length === 0) after[to] = code + (1 << STREAK_SHIFT);
    freeKingsWithoutMen(after);
  }
  return after;
}

/** The limit on king moves does not bind a side that has only kings. */
export function freeKingsWithoutMen(board: Codes): void {
  let sidesWithMen = 0;
  for (const code of board) if ((code & KING) === 0) sidesWithMen |= code;
  endStreaks(board, ~sidesWithMen & EITHER_SIDE);
}

function endStreaks(board: Codes, sides: number): void {
  if (sides === 0) return;
  for (let square = 1; square < board.length; square++) if (board[square]! & sides) board[square]! &= PIECE;
}
