import { expect, test } from 'vitest';
import cases from '../../test/data/cases.json';
import { hubForm } from '../../test/positions.ts';
import { FenError, Game, MoveError } from '../index.ts';

test.each(cases)('$name', ({ variant, fen, play = [], after, moves, refused, winner, inPlay, badFen }) => {
  expect.hasAssertions();
  if (badFen) return expect(() => new Game({ variant, fen })).toThrow(FenError);
  const game = new Game({ variant, fen });
  for (const move of play) game.play(move);
  if (after) expect(game.position.fen).toBe(after);
  if (moves) expect(game.moves().map(hubForm).sort()).toEqual(moves.toSorted());
  if (refused) expect(() => game.play(refused)).toThrow(MoveError);
  if (winner !== undefined) expect(game.outcome?.winner).toBe(winner);
  if (inPlay) expect(game.outcome).toBeNull();
});
