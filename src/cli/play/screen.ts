import { createPicture, type Picture, paintText } from '../../draw/index.ts';
import type { Game } from '../../game/game.ts';
import type { GameNode } from '../../game/node.ts';
import type { Cell } from '../../rules/layout.ts';
import type { OutcomeReason } from '../../rules/outcome.ts';
import { opponent, type Side } from '../../rules/piece.ts';
import { sideColor, sideName } from '../../rules/words.ts';

/** Numbers in the terminal's table of 256 colours. */
const COLORS = { light: 223, dark: 137, moved: 143, label: 58, black: 16, white: 231, red: 124 };
const SQUARE = { columns: 5, rows: 2 };
/** The lines of text under the board. */
const ROWS_OF_TEXT = 4;

/** The board with the last move marked: in colour where the terminal has the colours and the room, else in letters. */
export function showBoard({ variant, position, node }: Game, orientation: Side, isPlain: boolean): string {
  const squares = node.move ? [node.move.from, node.move.to] : [];
  const picture = createPicture({
    variant,
    fen: position.fen,
    orientation,
    coordinates: variant.notation === 'numeric' ? 'numbers' : 'letters',
    marks: squares.map((square) => ({ square, kind: 'fill' })),
  });
  const { stdout } = process;
  const hasRoom =
    variant.size * SQUARE.columns < stdout.columns && variant.size * SQUARE.rows + ROWS_OF_TEXT <= stdout.rows;
  return !isPlain && stdout.isTTY && stdout.hasColors(256) && hasRoom ? paintColors(picture) : paintText(picture);
}

/** Each square is two lines, so that its name shows even under a piece. */
function paintColors({ layout, orientation, pieces, marks, variant }: Picture): string {
  const { size } = layout;
  const indexes = Array.from({ length: size }, (_, index) => (orientation === 'white' ? index + 1 : size - index));
  const paintSquare = (cell: Cell): string[] => {
    const square = layout.squareAt(cell);
    const piece = pieces.find((piece) => piece.square === square);
    const isMoved = marks.some((mark) => layout.squareAt(mark.cell) === square);
    // With every square in play, white men must show on the light ones too.
    const light = layout.squares === 'all' ? 180 : COLORS.light;
    const ground = isMoved ? COLORS.moved : layout.isDark(cell) ? COLORS.dark : light;
    const paint = (color: number, text: string) => `\x1b[48;5;${ground};38;5;${color}m${text.padEnd(SQUARE.columns)}`;
    const color = COLORS[sideColor(piece?.side ?? 'white', variant)];
    return [
      paint(COLORS.label, square ? layout.nameOf(square) : ''),
      paint(color, piece ? ` ▐${piece.isKing ? '\x1b[7mK\x1b[27m' : '█'}▌ ` : ''),
    ];
  };
  return indexes
    .map((row) => indexes.map((column) => paintSquare({ row, column })))
    .flatMap((squares) => [0, 1].map((line) => `${squares.map((lines) => lines[line]).join('')}\x1b[0m`))
    .join('\n');
}

/** Such as `Red plays 25x18, taking 22.` */
export function describeMove({ move, notation, position }: GameNode): string {
  const taken = move?.captures.map((square) => position.layout.nameOf(square)).join(', ');
  const effects = [taken && `, taking ${taken}`, move?.promotes ? ', and is crowned' : ''].join('');
  return `${sideName(opponent(position.turn), position.variant)} plays ${notation}${effects}.`;
}

const REASONS: Readonly<Record<OutcomeReason, string>> = {
  'no-pieces': 'as one side has no pieces left',
  'no-moves': 'as one side has no move',
  'first-king': 'with the first king',
  'one-each': 'with one piece each',
  repetition: 'by repetition',
  'move-limit': 'by the limit on moves without progress',
  resignation: 'by resignation',
  agreement: 'by agreement',
  time: 'on time',
  adjudication: 'by adjudication',
};

/** How the game has ended, or nothing if it has not. */
export function describeOutcome({ outcome, variant }: Game): string {
  if (!outcome) return '';
  return `${outcome.winner ? `${sideName(outcome.winner, variant)} wins` : 'Drawn'} ${REASONS[outcome.reason]}.`;
}
