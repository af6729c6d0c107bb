import { expect, test } from 'vitest';
import { Game, seededRandom } from '../index.ts';
import { readPdn, writePdn } from './index.ts';

const variantsIn = (text, options) =>
  [...readPdn(text, options)].map(({ game, variantFrom }) => `${game.variant.name} by ${variantFrom}`);

test.each([
  ...['english', 'international', 'russian', 'brazilian', 'pool', 'italian', 'spanish'],
  ...['czech', 'thai', 'frisian', 'frysk', 'turkish', 'canadian'],
])('untagged games of %s are known by replay', (variant) => {
  const random = seededRandom(1);
  const games = Array.from({ length: 40 }, () => {
    const game = new Game({ variant });
    while (game.node.ply < 60 && !game.outcome) game.play(game.moves()[Math.floor(random() * game.moves().length)]);
    return game;
  });
  const text = writePdn(games).replace(/\[GameType.*/g, '');
  expect(new Set(variantsIn(text))).toEqual(new Set([`${variant} by guess`]));
});

test.each([
  ['[Event "No moves"]', 'english'],
  ['[FEN "W:W32:B1"] *', 'english'],
  ['[FEN "W:W32:B1"] * [FEN "W:W33:B1"] *', 'international'],
  ['[FEN "W:W72:B1"] *', 'canadian'],
  ['1. 11-15', 'english'],
  ['1. 32-28', 'international'],
  ['1. c3-d4', 'russian'],
  ['[FEN "W:W46-50:B1-5"] 1. 48-43', 'frysk'],
  ['1. 11-15 22-18 2. 15x22 45x18', 'english'],
])('%j is %s, for all of its games', (text, variant) => {
  expect(new Set(variantsIn(text))).toEqual(new Set([`${variant} by guess`]));
});

test.each([
  ['[GameType "20,W,10,10,N1,0"] 32-28', 'international', {}],
  ['[GameType "28"] 12-16', 'spanish', {}],
  ['[GameType "23"] 11-15', 'pool', {}],
  ['[GameType "23,W,8,8,A0,0"] c3-d4', 'pool', { firstTurn: 'white', notation: 'algebraic' }],
  ['[GameType "21,B,10,10,N1,0"] 11-16', 'english', { size: 10, rows: 3 }],
  ['[Variant "Frysk!"] 48-43', 'frysk', {}],
  ['[GameType "American Pool"] 11-15', 'pool', {}],
])('%j is %s', (text, name, houseRules) => {
  const [{ game, variantFrom, problems }] = readPdn(text);
  expect([game.variant.name, game.variant.houseRules, variantFrom, problems]).toEqual([name, houseRules, 'tags', []]);
});

test('tagged games keep their variant and their place among untagged ones', () => {
  expect(variantsIn('11-15 * [GameType "20"] 32-28 * 9-13 *')).toEqual([
    'english by guess',
    'international by tags',
    'english by guess',
  ]);
});

test("the caller's variant beats a tag, with a warning, but keeps house rules of its own kind", () => {
  const [wrong, house] = readPdn('[GameType "20"] 11-15 * [HouseRules "english rows=2"] 5-9', { variant: 'english' });
  expect([wrong.game.node.ply, wrong.variantFrom, wrong.problems[0].cause]).toEqual([1, 'option', 'doubtful-tag']);
  expect([house.game.variant.rows, house.problems]).toEqual([2, []]);
});
