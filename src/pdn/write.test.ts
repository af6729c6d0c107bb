import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineVariant, Game, seededRandom, variants, walkTree } from '../index.ts';
import { readPdn, writePdn } from './index.ts';

const readBack = (game, options) => {
  const records = [...readPdn(new TextEncoder().encode(writePdn(game)), options)];
  expect(records.map(({ problems }) => problems)).toEqual([[]]);
  return records[0].game;
};
const treeOf = (game) => ({ ...game.toJSON(), tags: undefined, current: undefined });

function randomGame(variant, seed, plies) {
  const random = seededRandom(seed);
  const game = new Game({ variant });
  while (game.node.ply < plies && game.moves().length > 0) {
    game.play(game.moves()[Math.floor(random() * game.moves().length)]);
  }
  return game;
}

test('a game is written as the standard asks', () => {
  const game = new Game({ tags: { Event: 'The "Open"' } });
  for (const move of ['11-15', '21-17']) game.play(move);
  game.annotate({ commentBefore: 'Or' });
  game.undo();
  game.play('22-18');
  game.annotate({ marks: ['!', '$14'], comment: 'A trade' });
  game.makeMainLine();
  for (const move of ['15x22', '25x18']) game.play(move);
  game.resign();
  expect(writePdn(game)).toBe(
    '[Event "The \\"Open\\""]\n[Result "0-1"]\n[GameType "21"]\n\n' +
      '1. 11-15 22-18! $14 {A trade} ({Or} 1... 21-17) 2. 15x22 25x18 *\n\n',
  );
  expect(writePdn([game, game], { terminator: 'result' }).match(/25x18 0-1\n/g)).toHaveLength(2);
});

test.each([
  ['english', 'B:W6:B1', '1x10', '[Result "1-0"]'],
  ['english', 'W:W10:B6', '10x1', '[Result "0-1"]'],
  ['international', 'W:W32:B28', '32x23', '[Result "2-0"]'],
  ['russian', 'W:Wc3:Bd4', 'c3-e5', '1. c3:e5 *'],
  ['english', 'B:W6,7,14,15:B2', '2x11x18', '1. 2x11x18 *'],
  ['international', 'W:WK47:B14,19,29,31,42', '47x38x24x13x36', '1. 47x38x24x13x36 *'],
  ['international', 'W:WK47:B14,19,29,31,42', '47x33x20x9x36', '1. 47x38x20x9x36 *'],
  ['frisian', 'W:WK46,50:B1:M46=2', '46-41', '[FEN "W:WK46,50:B1:M46=2"]'],
])('%s %s %s is written with %s', (variant, fen, move, text) => {
  const game = new Game({ variant, fen });
  game.play(move);
  expect(writePdn(game)).toContain(text);
  expect(treeOf(readBack(game, { strict: true }))).toEqual(treeOf(game));
});

test('stale tags give way to the game, and others stay', () => {
  const tags = { GameType: '20', FEN: 'W:W1:B2', HouseRules: 'No talking', Result: '*' };
  const game = new Game({ variant: 'italian', tags });
  game.play('21-17');
  expect(readBack(game).tags).toEqual({ ...tags, GameType: '22', FEN: game.root.position.fen });
});

test('a GameType that promises letters is corrected when the moves are written in numbers', () => {
  const [{ game }] = readPdn('[GameType "23,B,8,8,A1,1"] c3-d4');
  expect(writePdn(game)).toBe('[GameType "23"]\n\n1. 11-15 *\n\n');
});

const HOUSE_RULES = [
  defineVariant('english', { size: 10, rows: 4, optionalCapture: true, flyingKings: true }),
  defineVariant('casual', { size: 26 }),
  defineVariant('english', { firstTurn: 'white', notation: 'algebraic' }),
  defineVariant('russian', { size: 12, firstTurn: 'black', capturePriority: ['by-king', 'most-pieces'] }),
  defineVariant('turkish', { repetitions: null, moveLimits: [{ moves: 9, restartedBy: 'nothing' }] }),
  defineVariant('thai', { size: 4, rows: 1 }),
];

test.each([...Object.values(variants), ...HOUSE_RULES])('random games of $name $houseRules read back', (variant) => {
  for (let seed = 1; seed <= 5; seed++) {
    const game = randomGame(variant, seed, 200);
    expect(treeOf(readBack(game, { strict: true }))).toEqual(treeOf(game));
  }
});

describe('any characters', () => {
  const awkward = fc.constantFrom(
    ...'{}[]()"\\%*/ \n\r\t\0\x1b\u00a0\u2028\u202e\ufeff\ufffd“”u',
    ...['\ud83d', '\\u0041', '\\"', '"]', '\n[Event "x"]\n', '[%before]', '[%preface]', '1-0', '1. e4', '\n\n1. '],
  );
  const text = fc.string({ unit: fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 1 })) });
  const marks = fc.array(fc.constantFrom('!', '?!', '!!!', '$7', '$255'), { maxLength: 3 });
  const step = fc.record({
    from: fc.nat(),
    choice: fc.nat(9),
    note: fc.record({ comment: text, commentBefore: text, marks }, { requiredKeys: [] }),
  });

  test('survive in any tree, with nothing that a terminal would obey', () => {
    const tagsOf = fc.dictionary(fc.constantFrom('Event', 'White', 'Result', 'Über_1', '__proto__'), text);
    const property = fc.property(tagsOf, fc.array(step, { maxLength: 25, size: 'max' }), (tags, steps) => {
      const game = new Game({ tags });
      for (const { from, choice, note } of steps) {
        const nodes = [...walkTree(game.root)];
        if (from % 2) game.goTo(nodes[from % nodes.length]);
        if (choice === 0) game.setUp('W:W21-28:B5-12');
        else if (choice > 1 && game.moves().length > 0) game.play(game.moves()[choice % game.moves().length]);
        game.annotate(note);
      }
      const again = readBack(game);
      expect(treeOf(again)).toEqual(treeOf(game));
      expect(Object.entries(again.tags).slice(0, Object.keys(tags).length)).toEqual(Object.entries(tags));
      expect(writePdn(game)).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
    });
    fc.assert(property, { numRuns: 400 });
  });
});

test('what is not a game is refused by name', () => {
  for (const given of [readPdn('1. 11-15 *'), undefined, '1. 11-15 *', new Game().position]) {
    expect(() => writePdn(given)).toThrow('give a Game');
  }
});
