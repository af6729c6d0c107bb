import { opponent } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variant.ts';
import type { Token } from './lexer.ts';
import { squaresIn } from './squares.ts';

const starts = new WeakMap<Variant, Position>();

/** `Position.start`, made once for all the games of a file. */
export function usualStart(variant: Variant): Position {
  if (!starts.has(variant)) starts.set(variant, Position.start(variant));
  return starts.get(variant)!;
}

/** The position that `/FEN "..."/` sets up. One that lists no pieces, as `B::`, only gives a side the move. */
export function setUp(position: Position, { value }: Token): Position {
  const fen = value.split(/["“”]/)[1]!;
  const next = Position.fromFen(fen, position.variant);
  if (!/^\s*[WB]\s*::\s*$/i.test(fen)) return next;
  return Position.fromSetup({ turn: next.turn, pieces: position.pieces, kingMoves: position.kingMoves }, next.variant);
}

/** Where a game with this FEN tag starts. If the side to move is `?`, it is the one that makes the first move. */
export function startOf(fen: string | undefined, variant: Variant, [first]: readonly Token[]): Position {
  if (fen === undefined || /^\s*\??\s*$/.test(fen)) return usualStart(variant);
  const position = Position.fromFen(fen, variant);
  if (!fen.trimStart().startsWith('?') || first?.kind !== 'move') return position;
  const mover = position.at(squaresIn(first.value, position.layout)?.[0] ?? 0)?.side;
  const turn = opponent(position.turn);
  return mover === turn ? Position.fromSetup({ turn, pieces: position.pieces }, variant) : position;
}
