import { describe, expect, test } from 'vitest';
import { CrownheadError, defineVariant, Game, Position, walkTree } from '../index.ts';

const played = (moves, options) => {
  const game = new Game(options);
  for (const move of moves) move === 'undo' ? game.undo() : game.play(move);
  return game;
};
const text = (nodes) => nodes.map((node) => node.notation).join(' ');

test('events carry the change, and a refusal changes nothing', () => {
  const game = new Game({ fen: 'B:W18,32:B9,10' });
  const heard = [];
  for (const name of ['move', 'undo', 'redo'])
    game.on(name, ({ move, position }) => heard.push(`${name} ${move.to} ${position.turn}`));
  game.on('change', ({ cause }) => heard.push(cause));
  game.on('refused', ({ error }) => heard.push(error.rule));
  game.play('9-14');
  const before = game.toJSON();
  expect(() => game.play('32-28')).toThrow('a capture is compulsory: 18x9');
  expect(game.tryPlay('32-28')).toBeNull();
  expect(game.toJSON()).toEqual(before);
  game.undo();
  game.redo();
  expect(heard).toEqual([
    'move 14 white',
    'move',
    'capture-compulsory',
    'undo 14 black',
    'undo',
    'redo 14 white',
    'redo',
  ]);
});

test('views hear moves in order even when a listener replies at once', () => {
  const game = new Game();
  const heard = [];
  game.once('move', () => game.play('22-18'));
  game.on('change', ({ node }) => heard.push(node.notation));
  game.play('11-15');
  expect(heard).toEqual(['11-15', '22-18']);
});

test('games share no state', () => {
  const [a, b] = [played(['11-15']), new Game()];
  a.setTags({ Event: 'A' });
  expect([b.position.fen, b.tags, b.canRedo]).toEqual([Position.start().fen, {}, false]);
});

test('a win ends the game, and undo opens it again', () => {
  const game = new Game({ fen: 'B:W17:B14' });
  const ends = [];
  game.on('end', ({ outcome }) => ends.push(outcome));
  game.play('14x21');
  expect(ends).toEqual([{ winner: 'black', reason: 'no-pieces' }]);
  expect(() => game.play('21-25')).toThrow('the game is over');
  expect([game.undo(), game.undo(), game.outcome]).toEqual([true, false, null]);
});

test('a resignation stands until it is withdrawn', () => {
  const game = played(['11-15']);
  game.resign();
  expect([game.outcome, game.moves()]).toEqual([{ winner: 'black', reason: 'resignation' }, []]);
  expect(() => game.play('22-18')).toThrow('the game is over');
  expect(() => game.resign()).toThrow('the game is over');
  game.reopen();
  expect(game.moves()).toHaveLength(7);
});

test('reset keeps the start unless told otherwise', () => {
  const game = played(['14x21'], { fen: 'B:W17:B14' });
  game.reset();
  expect([game.position.fen, game.canRedo]).toEqual(['B:W17:B14', false]);
  expect(() => game.reset({ fen: 'B:W99:B' })).toThrow('99');
  game.reset({ variant: 'frysk' });
  expect(game.position.fen).toBe(Position.start('frysk').fen);
});

test('moves are numbered in pairs, whoever starts', () => {
  const numbers = (game) => game.history.map((node) => node.moveNumber);
  expect(numbers(played(['11-15', '22-18', '15x22']))).toEqual([1, 1, 2]);
  expect(numbers(played(['30-26', '1-5', '26-22'], { fen: 'W:W30:B1' }))).toEqual([1, 2, 2]);
});

describe('the tree', () => {
  const branched = () => played(['11-15', '22-18', 'undo', '23-19', '8-11', 'undo', 'undo', '24-20']);

  test('another move is a variation, and redo follows the line last visited', () => {
    const game = branched();
    expect(text(game.mainLine)).toBe('11-15 22-18');
    game.goTo(game.root.children[0].children[1].children[0]);
    game.goTo(game.root);
    while (game.redo());
    expect(text(game.history)).toBe('11-15 23-19 8-11');
  });

  test('without variations, another move replaces the line', () => {
    const game = played(['11-15', '22-18', 'undo', 'undo', '9-14'], { keepVariations: false });
    expect(text([...walkTree(game.root)]).trim()).toBe('9-14');
  });

  test('promote, make main and delete', () => {
    const game = branched();
    const replies = game.root.children[0].children;
    game.promote();
    expect(text(replies)).toBe('22-18 24-20 23-19');
    const deep = replies[2].children[0];
    game.makeMainLine(deep);
    expect(text(game.mainLine)).toBe('11-15 23-19 8-11');
    game.goTo(deep);
    game.delete(deep.parent);
    expect([text(replies), text(game.history)]).toEqual(['22-18 24-20', '11-15']);
    expect(() => game.goTo(deep)).toThrow('not in this game');
    expect(() => game.goTo(new Game().root)).toThrow('not in this game');
    expect(() => game.delete(game.root)).toThrow('cannot be deleted');
  });

  test('comments, marks and tags are checked', () => {
    const game = played(['11-15']);
    game.annotate({ comment: 'Old Faithful', marks: ['!', '$14'] });
    expect(() => game.annotate({ comment: 'lost', marks: ['good'] })).toThrow('marks are a list');
    expect(game.node).toMatchObject({ comment: 'Old Faithful', marks: ['!', '$14'] });
    game.setTags({ Event: 'A', Site: 'B' });
    game.setTags({ Event: null });
    expect(() => game.setTags({ 'a"]': '' })).toThrow("a tag's name");
    expect(game.tags).toEqual({ Site: 'B' });
  });
});

describe('JSON', () => {
  const rich = () => {
    const variant = defineVariant('english', { optionalCapture: true });
    const game = played(['11-15', '22-18', 'undo', '23-19'], { variant, tags: { Event: '"x"' } });
    game.annotate({ comment: 'a', commentBefore: 'b', marks: ['?!'] });
    game.setUp('W:WK1:BK32');
    game.play('1-5');
    game.resign();
    return game;
  };

  test('has a fixed shape, and gives the game back', () => {
    const json = {
      version: 1,
      variant: 'english',
      houseRules: { optionalCapture: true },
      tags: { Event: '"x"' },
      nodes: [
        { fen: Position.start().fen },
        { move: '11-15' },
        { move: '22-18' },
        { parent: 1, move: '23-19', comment: 'a', commentBefore: 'b', marks: ['?!'] },
        { fen: 'W:WK1:BK32' },
        { move: '1-5', declared: { winner: 'white', reason: 'resignation' } },
      ],
      current: 5,
    };
    expect(rich().toJSON()).toEqual(json);
    expect(Game.fromJSON(json).toJSON()).toEqual(json);
  });

  test.each([
    { version: 2 },
    { variant: 'chess' },
    { nodes: [] },
    { nodes: [{ fen: 'B:W21:B1' }, { move: '1-9' }] },
    { nodes: [{ fen: 'B:W21:B1' }, { parent: 'length', move: '1-5' }] },
    { nodes: [null] },
    { current: 99 },
    { tags: { Event: 1 } },
    { clock: null },
    { clock: { initialMs: 1, incrementMs: null, remainingMs: { white: 1, black: 1 } } },
    { clock: { initialMs: 1, remainingMs: { white: 1 } } },
  ])('refuses %j', (damage) => {
    expect(() => Game.fromJSON({ ...rich().toJSON(), ...damage })).toThrow(CrownheadError);
  });
});

test('a setup or a side that would be misread is refused', () => {
  const game = new Game();
  for (const setup of ['russian', 'B:W18:B15', game.variant, game.position, null]) {
    expect(() => new Game(setup)).toThrow('a game is set up with { variant, fen }');
    expect(() => game.reset(setup)).toThrow('a game is set up with { variant, fen }');
  }
  expect(() => game.resign('red')).toThrow('white or black, not "red"');
  expect(game.outcome).toBeNull();
});

test.each([
  [true, ['11-15', '22-18']],
  [false, ['11-15']],
])('with keepVariations %s, a resignation after an undo leaves %j', (keepVariations, line) => {
  const game = new Game({ keepVariations });
  game.play('11-15');
  game.play('22-18');
  game.undo();
  game.resign();
  expect(game.mainLine.map(({ notation }) => notation)).toEqual(line);
});

test('an end at a move that is only being looked at costs no later move', () => {
  const game = new Game({ keepVariations: false });
  for (const move of ['11-15', '22-18', '15x22']) game.play(move);
  game.goTo(game.mainLine[0]);
  game.resign();
  expect(game.mainLine).toHaveLength(3);
});
