import type { Cell } from '../rules/layout.ts';
import { shownAs } from '../rules/piece.ts';
import { squareName } from './describe.ts';
import { checkPicture, type Picture } from './picture.ts';

/** How to write a board as text. */
export interface TextOptions {
  /** Draws pieces as ● ◆ ○ ◇ and not as the letters b B w W (r R for Red). */
  readonly unicode?: boolean | undefined;
}

const SYMBOLS = { black: ['●', '◆'], white: ['○', '◇'] } as const;
const BRACKETS = { circle: '()', fill: '[]', dot: '**', cross: 'xx' } as const;

/** Paints a picture as lines of text. A mark brackets its square; arrows and the caption follow the board. */
export function paintText(picture: Picture, { unicode = false }: TextOptions = {}): string {
  checkPicture(picture);
  const { layout, orientation, coordinates, variant } = picture;
  const { size } = layout;
  const key = ({ row, column }: Cell): number => row * size + column;
  const pieces = new Map(picture.pieces.map((piece) => [key(piece.cell), piece]));
  const marks = new Map(picture.marks.map(({ cell, kind }) => [key(cell), BRACKETS[kind]]));
  const widest = { none: '.', numbers: String(layout.count), letters: layout.fileName(size) }[coordinates].length;

  const contentOf = (cell: Cell): string => {
    const piece = pieces.get(key(cell));
    const square = layout.squareAt(cell);
    if (!piece) return !square ? '' : coordinates === 'numbers' ? String(square) : '.';
    if (unicode) return SYMBOLS[piece.side][piece.isKing ? 1 : 0];
    const letter = shownAs(piece.side, variant)[0]!;
    return piece.isKing ? letter.toUpperCase() : letter;
  };
  const field = (content: string, [open, close] = '  '): string => open + content.padStart(widest) + close;
  const margin = (rank: number | ''): string =>
    coordinates === 'letters' ? `${String(rank).padStart(String(size).length)} ` : '';

  const indexes = Array.from({ length: size }, (_, index) => (orientation === 'white' ? index + 1 : size - index));
  const rule = `${margin('')}+${'-'.repeat(size * (widest + 2))}+`;
  const rows = indexes.map((row) => {
    const fields = indexes.map((column) => field(contentOf({ row, column }), marks.get(key({ row, column }))));
    return `${margin(size + 1 - row)}|${fields.join('')}|`;
  });
  const letters = indexes.map((column) => field(layout.fileName(column))).join('');
  const files = coordinates === 'letters' ? `${margin('')} ${letters}`.trimEnd() : '';
  const arrows = picture.arrows.map(
    ({ from, to }) => `${squareName(picture, from)} ${unicode ? '→' : '->'} ${squareName(picture, to)}`,
  );
  return [rule, ...rows, rule, files, arrows.join(', '), picture.caption].filter(Boolean).join('\n');
}
