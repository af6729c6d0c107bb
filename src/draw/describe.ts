import type { Cell } from '../rules/layout.ts';
import { SIDES } from '../rules/piece.ts';
import { sideName } from '../rules/words.ts';
import { checkPicture, type Picture } from './picture.ts';

/** A square's name as the picture's coordinates have it, or else as the variant's moves do. */
export function squareName({ layout, coordinates }: Picture, cell: Cell): string {
  const square = layout.squareAt(cell);
  if (!square || coordinates === 'letters') return layout.algebraic(cell);
  return coordinates === 'numbers' ? String(square) : layout.nameOf(square);
}

/** The position in an English sentence or two, for those who cannot see the picture. */
export function describePicture(picture: Picture): string {
  checkPicture(picture);
  const { variant, turn, pieces } = picture;
  const sides = SIDES.map((side) => {
    const names = pieces
      .filter((piece) => piece.side === side)
      .map(({ cell, isKing }) => (isKing ? 'king ' : '') + squareName(picture, cell));
    return `${sideName(side, variant)}: ${names.join(', ') || 'no pieces'}.`;
  });
  return [`${variant.title}, ${sideName(turn, variant)} to move.`, ...sides].join(' ');
}
