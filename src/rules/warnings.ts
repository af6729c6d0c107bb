import { SIDES, type Side, type Square } from './piece.ts';
import type { Position } from './position.ts';
import { startSetup } from './setup.ts';
import { sideName } from './words.ts';

/** Something about a position that play could not have led to, or that leaves nothing to play. */
export interface PositionWarning {
  /** What is odd, for a program. */
  readonly kind: 'no-pieces' | 'too-many-pieces' | 'uncrowned-man';
  /** The side whose pieces it is about. */
  readonly side: Side;
  /** The squares at fault, if it is some and not all. */
  readonly squares: readonly Square[];
  /** What is odd, in English. */
  readonly message: string;
}

export function warningsFor(position: Position): PositionWarning[] {
  const { variant, layout } = position;
  const atStart = [...startSetup(variant).pieces.values()];
  const warnings: PositionWarning[] = [];
  for (const side of SIDES) {
    const warn = (kind: PositionWarning['kind'], text: string, squares: Square[] = []) =>
      warnings.push({ kind, side, squares, message: `${sideName(side, variant)} has ${text}` });
    const own = [...position.pieces].filter(([, piece]) => piece.side === side);
    const most = atStart.filter((piece) => piece.side === side).length;
    const uncrowned = own
      .filter(([square, { isKing }]) => !isKing && layout.advance(square, side) === layout.size)
      .map(([square]) => square);

    if (own.length === 0) warn('no-pieces', 'no pieces');
    if (own.length > most) warn('too-many-pieces', `${own.length} pieces, but starts with ${most}`);
    if (uncrowned.length > 0) {
      const names = uncrowned.map((square) => layout.nameOf(square)).join(', ');
      warn('uncrowned-man', `a man where it would have been crowned: ${names}`, uncrowned);
    }
  }
  return warnings;
}
