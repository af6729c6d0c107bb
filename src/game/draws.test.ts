import { expect, test } from 'vitest';
import { defineVariant, Game, outcomeAt, seededRandom } from '../index.ts';

/** Moves kings about without a capture or a repetition until the game ends, and gives the plies that took. */
function pliesToDraw(variant, fen, allows = () => true) {
  const game = new Game({ variant, fen });
  const random = seededRandom(7);
  const wander = () => {
    if (game.outcome) return game.outcome.reason === 'move-limit';
    const moves = game
      .moves()
      .map((move) => [random(), move])
      .sort(([a], [b]) => a - b);
    for (const [, move] of moves) {
      if (move.captures.length > 0 || !game.position.at(move.from).isKing || !allows(move, game)) continue;
      game.play(move);
      if (wander()) return true;
      game.undo();
    }
    return false;
  };
  return wander() && game.node.ply;
}

const LONG_DIAGONAL = [4, 8, 11, 15, 18, 22, 25, 29];

test.each([
  ['english', 'B:WK29,K30:BK3,K4', 80],
  ['italian', 'W:WK29,K30:BK3,K4', 80],
  ['czech', 'W:WK30,K31:BK1,K3', 80],
  ['pool', 'W:WK30,K31:BK1,K3', 60],
  ['pool', 'W:WK30,K31,K32:BK3', 26],
  ['spanish', 'W:WK30,K31:BK2,K3', 40],
  ['spanish', 'W:WK1,K30,K31:BK3', 24],
  ['international', 'W:WK47,K48:BK2,K3', 50],
  ['international', 'W:WK47,K48,50:BK2', 32],
  ['international', 'W:WK47,50:BK2', 10],
  ['russian', 'W:WK30,K31:BK1,K3', 30],
  ['brazilian', 'W:WK30,K31:BK3', 10],
  ['frisian', 'W:WK47,K48:BK5', 14],
  [defineVariant('casual', { size: 6 }), 'B:WK16,K17:BK2,K3', 60],
])('%s from %s is drawn after %i plies', (variant, fen, plies) => {
  expect(pliesToDraw(variant, fen)).toBe(plies);
});

test('a Russian lone king that keeps the long diagonal draws in five moves', () => {
  const keeps = (move, game) => game.position.turn === 'white' || LONG_DIAGONAL.includes(move.to);
  expect(pliesToDraw('russian', 'W:WK30,K31,32:BK4', keeps)).toBe(10);
});

test("a man's move starts the English count again, but not the count of an ending", () => {
  const count = (variant, fen, moves) => {
    const game = new Game({ variant, fen });
    for (const move of moves) game.play(move);
    return game.drawCountdown.pliesLeft;
  };
  expect(count('english', 'B:WK29:BK4,1', ['4-8', '29-25', '1-5', '25-29'])).toBe(79);
  expect(count('international', 'W:WK47,50:BK2', ['50-45', '2-8'])).toBe(8);
});

test.each([
  ['english', 'B:WK29:BK4', ['4-8', '29-25', '8-4', '25-29'], 8],
  ['italian', 'W:WK29:BK4', ['29-25', '4-8', '25-29', '8-4'], 12],
  ['turkish', 'W:Wa2,b2:Bg7,h7', ['b2-c2', 'g7-f7', 'c2-b2', 'f7-g7'], 8],
])('%s is drawn by repetition, which does not stop a record going on', (variant, fen, cycle, plies) => {
  const game = new Game({ variant, fen });
  while (!game.outcome) game.play(cycle[game.node.ply % 4]);
  expect([game.node.ply, game.outcome]).toEqual([plies, { winner: null, reason: 'repetition' }]);
  expect(outcomeAt(game.node.parent)).toBeNull();
  game.play(cycle[0]);
  expect(game.node.ply).toBe(plies + 1);
});

test('Frisian has no draw by repetition', () => {
  const game = new Game({ variant: 'frisian', fen: 'W:WK47,K49:BK1,K5' });
  for (let ply = 0; ply < 16; ply++) game.play(['47-42', '1-6', '42-47', '6-1'][ply % 4]);
  expect(game.outcome).toBeNull();
});

test.each([
  ['frisian', 'W:WK47:BK5', { winner: null, reason: 'one-each' }],
  ['frisian', 'W:WK46:BK5', null],
  ['frisian', 'W:WK46:BK10', null],
  ['antidraughts', 'W:W:B5', { winner: 'white', reason: 'no-pieces' }],
  ['antidraughts', 'W:W46:B41,37', { winner: 'white', reason: 'no-moves' }],
  ['breakthrough', 'B:WK1:B20', { winner: 'white', reason: 'first-king' }],
  ['english', 'W:W30:B', { winner: 'white', reason: 'no-pieces' }],
])('%s at %s', (variant, fen, outcome) => {
  expect(new Game({ variant, fen }).outcome).toEqual(outcome);
});
