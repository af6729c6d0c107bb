import { expect, test } from 'vitest';
import { Position } from '../index.ts';

test.each([
  ['english', 'W:W22,30:B18', '30-26', 'capture-compulsory', 'a capture is compulsory: 22x15'],
  ['english', 'W:W22,30:B18', { from: 30 }, 'capture-compulsory', 'a capture is compulsory: 22x15'],
  ['english', 'B:W14,16,22:B9,12', '9x18', 'capture-unfinished', 'a capture must be finished: 9x25'],
  ['english', 'W:W22:B1', '22-26', 'men-move-forwards', 'a man cannot move backwards'],
  ['english', 'W:W15:B18', '15x22', 'men-capture-forwards', 'a man cannot capture backwards'],
  ['english', 'W:WK29:B1', '29-22', 'kings-do-not-fly', 'one square at a time'],
  ['english', 'W:W11:B6,7', '11x2x9', 'crowning-ends-move', 'being crowned ends the move'],
  ['english', 'W:W22,18:B1', '22-18', 'occupied', 'already a piece on 18'],
  ['english', 'W:W29,25:B1', { from: 29 }, 'blocked', 'the piece on 29 has no move'],
  ['english', 'W:W22:B1', '22-10', 'out-of-reach', 'it can play: 22-17 or 22-18'],
  ['english', 'W:W22:B1', { from: 22 }, 'out-of-reach', 'it can play: 22-17 or 22-18'],
  ['english', 'W:W22:B18', { from: 22 }, 'out-of-reach', 'it can play: 22x15'],
  ['english', 'B:W18,26,27:B15', '15x22x25', 'capture-unfinished', 'a capture must be finished: 15x31'],
  ['english', 'B:W18:B15', '15x22x25', 'capture-compulsory', 'a capture is compulsory: 15x22'],
  ['english', 'W:W22:B1', '1-5', 'wrong-turn', "it is Red's turn"],
  ['english', 'W:W22:B1', '23-19', 'no-piece', 'no piece on 23'],
  ['english', 'W:W22:B1', '22-33', 'no-such-square', '"33" is off the board'],
  ['english', 'W:W22:B1', 'hello\u001b', 'not-a-move', '"hello\ufffd" is not a move; write one like 22-17'],
  ['english', 'W:W22:B1', null, 'not-a-move', 'is not a move'],
  ['english', 'W:W:B1', '22-18', 'game-over', 'the game is over'],
  ['international', 'W:WK4:B13,20,32,37', '4x15', 'ambiguous', '4x27x38x15 or 4x31x42x15'],
  ['international', 'W:W32,35:B28,19,30', '35x24', 'capture-unfinished', '35x13'],
  ['international', 'W:W32,35:B27,17,30', '35x24', 'most-pieces', 'the most pieces is compulsory: 32x12'],
  ['italian', 'W:W22:BK18', '22x13', 'men-cannot-take-kings', 'a man cannot capture a king'],
  ['italian', 'W:WK22,24:B18,20', '24x15', 'by-king', '22x13'],
  ['spanish', 'W:W1,4:B5,K7', '1x10', 'most-kings', '4x11'],
  ['thai', 'W:WKa1:Bd4', 'a1-f6', 'land-directly-behind', 'directly behind'],
  ['russian', 'W:Wc3,h2:Bd4', 'h2-g3', 'capture-compulsory', 'c3:e5'],
])('%s %s refuses %j as %s', (variant, fen, input, rule, message) => {
  expect(() => Position.fromFen(fen, variant).play(input)).toThrow(
    expect.objectContaining({ name: 'MoveError', rule, message: expect.stringContaining(message) }),
  );
});
