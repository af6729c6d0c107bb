// Calls that look right and are not. Each must do what was meant, or say what is wrong.
import {
  CrownheadError,
  defineVariant,
  Game,
  Player,
  Position,
  perft,
  sameVariant,
  sideName,
  variants,
} from 'crownhead';
import { createPicture, paintSvg, paintText } from 'crownhead/draw';
import { computerPlayer, reviewGame } from 'crownhead/engine';
import { readPdn, resultText, writePdn } from 'crownhead/pdn';
import { expect, test } from 'vitest';

test.each([
  [() => new Game({ size: 10 }), 'size is a house rule'],
  [() => new Game({ players: { red: Player.NONE } }), 'unknown side "red"'],
  [() => new Game({ variant: { ...variants.english, rows: 4 } }), 'rows must leave a gap'],
  [() => new Game().setTags('Event', 'x'), 'give an object such as { Event:'],
  [() => new Game().annotate('good'), 'give an object such as { comment:'],
  [() => Game.fromJSON(JSON.stringify(new Game())), 'JSON.parse'],
  [() => Position.fromSetup({ turn: 'red', pieces: new Map() }), 'a side is white or black, not "red"'],
  [() => perft('english', 2), 'from a Position'],
  [() => readPdn('1. 22-18 *', 'russian'), 'give an object such as { variant:'],
  [() => createPicture('B:W18:B14'), 'give an object such as { fen:'],
  [() => paintSvg(Position.start()), 'createPicture'],
  [() => paintText(Position.start()), 'createPicture'],
  [() => computerPlayer(3), 'give an object such as { level:'],
  [() => computerPlayer({ level: '3' }), 'not the text "3"'],
  [() => computerPlayer().chooseMove(Position.start()), 'give a Game'],
  [() => reviewGame([...readPdn('1. 11-15 *')][0]), 'give a Game'],
])('%s is refused', async (call, message) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CrownheadError);
  expect(error.message).toContain(message);
});

test("a variant's name does wherever a variant does", () => {
  expect(resultText({ winner: 'black' }, 'english')).toBe('1-0');
  expect([sameVariant('english', 'russian'), sameVariant('english', variants.english)]).toEqual([false, true]);
  expect(sideName('white', 'english')).toBe('Red');
});

test('a changed copy of a variant is house rules, and so can be stored', () => {
  const game = new Game({ variant: { ...variants.english, flyingKings: true }, fen: 'B:W29:BK1' });
  game.play('1-19');
  const [{ game: read }] = readPdn(writePdn(game));
  for (const copy of [Game.fromJSON(game.toJSON()), read]) {
    expect([copy.variant.houseRules, copy.position.fen]).toEqual([{ flyingKings: true }, 'W:W29:BK19']);
  }
});

test.each([...Object.values(variants), defineVariant('russian', { size: 26 })])(
  'a plain copy of $name is itself',
  (variant) => {
    expect(Position.start(structuredClone(variant)).variant).toEqual(variant);
  },
);

test('a picture is of the game or position that it is given', () => {
  const game = new Game({ variant: 'russian', fen: 'W:W21:B5' });
  for (const options of [game, game.position, { position: game.position, caption: 'Two men' }]) {
    const { variant, pieces } = createPicture(options);
    expect([variant.name, pieces.map(({ square }) => square)]).toEqual(['russian', [5, 21]]);
  }
});

test('start is a FEN', () => {
  expect(new Game({ variant: 'frysk', fen: 'start' }).position.fen).toBe('W:W46,47,48,49,50:B1,2,3,4,5');
});

test('a resignation overrules a Result tag that says the game goes on', () => {
  const game = new Game({ tags: { Result: '*' } });
  game.play('11-15');
  game.resign();
  expect(writePdn(game)).toContain('[Result "1-0"]');
});

test('a stored timed game opens with its clock stopped', () => {
  const game = new Game({ timeControl: { initialMs: 60_000 } });
  game.play('11-15');
  game.pause();
  const copy = Game.fromJSON(game.toJSON());
  expect([copy.paused, copy.clock.running]).toEqual([true, null]);
});
