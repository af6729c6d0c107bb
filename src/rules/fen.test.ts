import { expect, test } from 'vitest';
import { FenError, Position } from '../index.ts';

test.each([
  ['english', 'B:B1-3,K9:WK30-31', 'B:WK30,K31:B1,2,3,K9'],
  ['english', ' w : W 05 , k07 : B .', 'W:W5,K7:B'],
  ['english', '?:W29:B4', 'B:W29:B4'],
  ['english', 'W:W29', 'W:W29:B'],
  ['russian', 'W:Wa1,Kg3:BKb8,H8', 'W:WK24,29:BK1,4'],
  ['russian', 'W:WA1,G3:BH8', 'W:W24,29:B4'],
  ['international', 'W:W31,G28,P29:B1:H0:F12', 'W:W31:B1'],
  ['frisian', 'W:W31,K46:B1,K5:H0:F1:+15+246', 'W:W31,K46:B1,K5:M5=1,46=2'],
  ['frisian', 'W:W31:B1:+0+0', 'W:W31:B1'],
  ['canadian', 'W:Wk3,Kk5:B1', 'W:WK48,60:B1'],
])('%s reads %j', (variant, fen, written) => {
  expect(Position.fromFen(fen, variant).fen).toBe(written);
});

test.each([
  ['W:W33:B1', 'square "33" is off the board, which has 1 to 32'],
  ['W:W0:B1', '"0" is off the board'],
  ['W:W1-99999999999:B', '"99999999999" is off the board'],
  ['W:Wa2:B1', '"a2" is off the board or not playable'],
  ['W:W5,K5:B1', 'square 5 is used twice'],
  ['W:W5-9:B1-6', 'square 5 is used twice'],
  ['W:W9-5:B1', 'runs backwards'],
  ['W:W5:W6', 'listed twice'],
  ['W:W1 2:B3', 'need commas'],
  ['X:W5:B1', 'must be W or B'],
  ['W:W5,??:B1', '"??" is not a square'],
  ['W:W5:B1:Z', 'unknown field "Z"'],
  ['W', 'lists no pieces'],
  ['', 'must be W or B'],
  [undefined, 'is not text'],
])('refuses %j', (fen, message) => {
  expect(() => Position.fromFen(fen)).toThrow(FenError);
  expect(() => Position.fromFen(fen)).toThrow(message);
});
