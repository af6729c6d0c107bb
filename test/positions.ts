import fc from 'fast-check';
import { Layout, Position } from '../src/index.ts';

/** Positions with up to `most` pieces, most of them kings, since perft from the start hardly meets any. */
export function crowdedPositions(variant, most = 16) {
  const layout = Layout.of(variant);
  const piece = fc.record({
    square: fc.integer({ min: 1, max: layout.count }),
    side: fc.constantFrom('white', 'black'),
    isKing: fc.constantFrom(true, true, false),
  });
  const pieces = fc.uniqueArray(piece, {
    selector: ({ square }) => square,
    minLength: 2,
    maxLength: most,
    size: 'max',
  });
  return fc.tuple(fc.constantFrom('white', 'black'), pieces).map(([turn, placed]) => {
    const entries = placed.map(({ square, side, isKing }) => [
      square,
      { side, isKing: variant.goal !== 'first-king' && (isKing || layout.advance(square, side) === layout.size) },
    ]);
    return Position.fromSetup({ turn, pieces: new Map(entries) }, variant);
  });
}

/** A move as origin, destination and then the captured squares ascending. */
export function hubForm({ from, to, captures }) {
  return [from, to, ...captures.toSorted((a, b) => a - b)].join(captures.length > 0 ? 'x' : '-');
}
