import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crowdedPositions, hubForm } from '../../test/positions.ts';
import { defineVariant, Game, opponent, Position, variants } from '../index.ts';

const movesOf = (fen, variant) => {
  const position = Position.fromFen(fen, variant);
  return position
    .moves()
    .map((move) => position.notate(move))
    .sort();
};

const houseRules = [
  defineVariant('international', { optionalCapture: true }),
  defineVariant('turkish', { optionalCapture: true, backwardCapture: true, size: 6 }),
  defineVariant('english', { backwardCapture: true, flyingKings: true, size: 7 }),
];

describe.each([...Object.values(variants), ...houseRules])('$name $houseRules crowded with kings', (variant) => {
  const holds = (check) => fc.assert(fc.property(crowdedPositions(variant), check), { numRuns: 60 });

  test('turning the board round and swapping sides mirrors the moves', () =>
    holds((position) => {
      const turned = (square) => position.layout.count + 1 - square;
      const pieces = new Map(
        [...position.pieces].map(([at, { side, isKing }]) => [turned(at), { side: opponent(side), isKing }]),
      );
      const mirror = Position.fromSetup({ turn: opponent(position.turn), pieces }, variant);
      const back = mirror
        .moves()
        .map(({ from, to, captures }) => ({ from: turned(from), to: turned(to), captures: captures.map(turned) }));
      expect(back.map(hubForm).sort()).toEqual(position.moves().map(hubForm).sort());
    }));

  test('notation and every route give the move back, and FEN the position', () =>
    holds((position) => {
      for (const move of position.moves().slice(0, 12)) {
        expect(position.getMove(position.notate(move))).toBe(move);
        for (const route of move.routes) expect(position.getMove([move.from, ...route].join('x'))).toBe(move);
        const after = position.play(move);
        expect(after.pieces.size).toBe(position.pieces.size - move.captures.length);
        expect(Position.fromFen(after.fen, variant).equals(after)).toBe(true);
      }
    }));

  test('undo restores everything', () =>
    holds(({ fen }) => {
      const game = new Game({ variant, fen });
      const state = () => [game.position.fen, game.outcome, game.drawCountdown, game.moves()];
      const states = [];
      while (states.length < 6 && game.moves().length > 0) {
        states.push(state());
        game.play(game.moves().at(-1));
      }
      while (game.undo()) expect(state()).toEqual(states.pop());
      expect(states).toEqual([]);
    }));
});

test.each([
  ['english', 'B:W21-32:B1-12'],
  ['italian', 'W:W21-32:B1-12'],
  ['spanish', 'W:W1-12:B21-32'],
  ['thai', 'B:W1-8:B25-32'],
  ['turkish', 'W:W41-56:B9-24'],
  ['frysk', 'W:W46-50:B1-5'],
  ['canadian', 'W:W43-72:B1-30'],
  ['casual', 'B:W25-32:B1-8'],
  [defineVariant('casual', { size: 5 }), 'B:W11,12:B1,2'],
  [defineVariant('casual', { size: 7 }), 'B:W18-24:B1-7'],
])('start %#', (variant, fen) => {
  expect(Position.start(variant).fen).toBe(Position.fromFen(fen, variant).fen);
});

test.each([
  ['italian: the line that meets kings earliest', 'italian', 'W:WK30:B10,K12,K18,20,K26,K27', ['30x5']],
  ['italian: a man cannot take a king', 'italian', 'W:W22:BK18', ['22-19']],
  ['czech: a king captures first', 'czech', 'W:WKa1,g3:Bf4,g7', ['a1xh8']],
  ['thai: a king lands directly behind', 'thai', 'W:WKa1:Bd4', ['4-18']],
  ['turkish: no turning straight back', 'turkish', 'W:WKd1:Bb1,g1', ['d1xa1', 'd1xh1']],
  ['frisian: two kings beat three men', 'frisian', 'W:W46,50:BK41,K32,45,35,25', ['46x28']],
  ['casual: each stop is a move, and so is not jumping', 'casual', 'B:W14,22:B9', ['9-13', '9x18', '9x25']],
  ['breakthrough: nothing follows a king', 'breakthrough', 'B:WK1:B20', []],
])('%s', (_name, variant, fen, moves) => {
  expect(movesOf(fen, variant)).toEqual(moves);
});

describe("Frisian's limit on king moves", () => {
  const after = (fen, ...moves) =>
    moves.reduce((position, move) => position.play(move), Position.fromFen(fen, 'frisian'));
  const thrice = ['49-43', '4-10', '43-49', '10-15', '49-43', '15-20'];

  test('stops a fourth move, also after saving', () => {
    const position = after('W:W46,K49:B4', ...thrice);
    expect(position.fen).toBe('W:WK43,46:B20:M43=3');
    expect(() => Position.fromFen(position.fen, 'frisian').play('43-49')).toThrow('all the plain moves');
  });

  test('is lifted by another move, and does not bind kings alone', () => {
    expect(after('W:WK41,50:B20:M41=3', '50-45').fen).toBe('B:WK41,45:B20');
    expect(after('W:WK49:B4', ...thrice).fen).toBe('W:WK43:B20');
  });
});

test('a position is not changed through what it gives out', () => {
  const position = Position.start();
  position.moves().length = 0;
  position.pieces.clear();
  position.play('11-15');
  expect([position.moves().length, position.fen]).toEqual([7, Position.start().fen]);
});

test('a move survives copying, and squares stand for one', () => {
  const position = Position.fromFen('W:WK4:B13,20,32,37', 'international');
  const [move] = position.moves();
  expect(position.getMove(structuredClone(move))).toBe(move);
  expect(position.getMove({ from: 4, path: move.path })).toBe(move);
  expect(position.findMoves({ from: 4, to: 15 })).toHaveLength(2);
  expect(position.notate(position.getMove('4x27x38x15'))).toBe('4x27x38x15');
});

test('a lattice with too many routes is refused, not searched for ever', () => {
  const variant = defineVariant('casual', { size: 32 });
  const { layout } = Position.start(variant);
  const pieces = new Map([[1, { side: 'black', isKing: true }]]);
  for (const [index, { row }] of layout.cells.entries())
    if (row % 2 === 0) pieces.set(index + 1, { side: 'white', isKing: false });
  expect(() => Position.fromSetup({ turn: 'black', pieces }, variant).moves()).toThrow('too many ways to capture');
});

test('oddities are warnings', () => {
  expect(Position.start().warnings).toEqual([]);
  expect(Position.fromFen('B:W1-13:B').warnings.map(({ message }) => message)).toEqual([
    'Red has 13 pieces, but starts with 12',
    'Red has a man where it would have been crowned: 1, 2, 3, 4',
    'Black has no pieces',
  ]);
});
