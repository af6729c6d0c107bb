import { expect, test } from 'vitest';
import { defineVariant, Position, sameVariant, variants } from '../index.ts';

test('house rules change the game, and leave the base alone', () => {
  const variant = defineVariant('english', { size: 10, rows: 4, firstTurn: 'white', backwardCapture: true });
  expect(Position.start(variant).fen).toBe(Position.start('international').fen);
  expect(Position.fromFen('W:W22:B28', variant).play('22x33').fen).toBe('B:W33:B');
  expect(variants.english.size).toBe(8);
  expect(() => variants.english.moveLimits.pop()).toThrow(TypeError);
});

test('name and houseRules give any variant back', () => {
  const twice = defineVariant(defineVariant('russian', { size: 4 }), { size: 30, flyingKings: false });
  const again = defineVariant(twice.name, JSON.parse(JSON.stringify(twice.houseRules)));
  expect(again).toEqual(twice);
  expect([sameVariant(again, twice), sameVariant(again, variants.russian)]).toEqual([true, false]);
});

test('no real change is the built-in variant, whose own rules all pass the checks', () => {
  for (const variant of Object.values(variants)) {
    const { name, title, houseRules, whiteShownAs, captureSign, ...rules } = variant;
    expect(defineVariant(name, rules)).toBe(variant);
  }
});

test.each([
  ['chess', {}, 'unknown variant "chess"'],
  ['constructor', {}, 'unknown variant'],
  ['english', { size: 3 }, 'size must be a whole number from 4 to 64, not "3"'],
  ['english', { rows: 4 }, 'a board of size 8 fits 3, not 4'],
  ['english', { flyingkings: true }, 'unknown rule "flyingkings"'],
  ['english', { optionalCapture: 'yes' }, 'optionalCapture must be true or false'],
  ['english', { moveLimits: [{ moves: 1 }] }, 'moveLimits must be'],
  ['english', { directions: 'orthogonal' }, 'need all squares'],
  ['english', null, 'house rules are an object'],
])('refuses %s with %j', (base, rules, message) => {
  expect(() => defineVariant(base, rules)).toThrow(message);
});
