import { expect, test } from 'vitest';
import tables from '../../test/data/perft.json';
import { Position, perft } from '../index.ts';

test.each(tables)('$variant from $name', ({ variant, fen, counts }) => {
  const position = fen ? Position.fromFen(fen, variant) : Position.start(variant);
  const expected = counts.filter((count) => count < 1_000_000);
  expect(expected.map((_, index) => perft(position, index + 1))).toEqual(expected);
});

test('depth 0 is one leaf, and other odd depths are refused', () => {
  expect(perft(Position.start(), 0)).toBe(1);
  for (const depth of [-1, 1.5, NaN]) expect(() => perft(Position.start(), depth)).toThrow(RangeError);
});
