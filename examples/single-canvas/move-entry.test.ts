import { Game } from 'crownhead';
import { expect, test } from 'vitest';
import { MoveEntry } from './move-entry.ts';

function enter(fen, ...squares) {
  const game = new Game({ fen });
  const entry = new MoveEntry(game);
  for (const square of squares) entry.pick(square);
  return { game, entry };
}

test('every route of a tangled capture can be entered, even one that ends where it began', () => {
  const fen = 'B:W6,7,8,14,15,16,22,23,24:BK2';
  const { position } = new Game({ fen });
  expect(position.moves()).toHaveLength(10);
  for (const move of position.moves()) {
    for (const path of move.routes)
      expect(enter(fen, move.from, ...path).game.position.fen).toBe(position.play(move).fen);
  }
});

test('a multiple jump can be entered by its last square', () => {
  expect(enter('B:W6,15,32:B1', 1, 19).game.position.fen).toBe('W:W32:B19');
});

test('picking another piece takes that one up instead', () => {
  const { entry } = enter(undefined, 11, 11, 12);
  expect([entry.trail, entry.choices]).toEqual([[12], [16]]);
});
