import { EnglishDraughts } from 'rapid-draughts/english';

/** Perft from the start through its bitboard engine, which is its fastest public way. */
export function rapidDraughtsPerft(depth: number, engine = EnglishDraughts.setup().engine): number {
  const { moves } = engine;
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = engine.clone();
    next.move(move);
    leaves += rapidDraughtsPerft(depth - 1, next);
  }
  return leaves;
}
