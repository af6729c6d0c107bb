import type { Cell } from 'crownhead';
import { AlreadyOccupiedError, Board, Checker, CheckerType } from 'crownhead/board';

const form = document.querySelector('form')!;
const nameOf = ({ row, column }: Cell) => `row ${row}, column ${column}`;

const board = new Board();
board.add(new Checker(CheckerType.BLACK_REGULAR), 4, 1);
board.add(new Checker(CheckerType.RED_KING), 5, 6);
form.before(board);
report('Drag a checker anywhere.');

function report(news: string): void {
  form.querySelector('output')!.textContent = news;
  form.querySelector('code')!.textContent = board.fen;
}

function add(type: CheckerType, cell: Cell): void {
  try {
    board.add(new Checker(type), cell.row, cell.column);
    report(`Added at ${nameOf(cell)}.`);
  } catch (error) {
    if (!(error instanceof AlreadyOccupiedError)) throw error;
    report(`There is already a checker at ${nameOf(cell)}.`);
  }
}

function remove(cell: Cell): void {
  report(`${board.take(cell.row, cell.column) ? 'Removed from' : 'There is nothing at'} ${nameOf(cell)}.`);
}

board.addEventListener('square', (event) => {
  const tool = new FormData(form).get('tool') as CheckerType | 'move' | 'remove';
  if (tool === 'move') return;
  event.preventDefault();
  if (tool === 'remove') remove(event.detail.cell);
  else add(tool, event.detail.cell);
});

board.addEventListener('dropoff', ({ detail }) => remove(detail.cell));

// The event comes before the move, which could still be cancelled, so the FEN is read just after it.
board.addEventListener('move', ({ detail }) => {
  queueMicrotask(() => report(`Moved from ${nameOf(detail.fromCell)} to ${nameOf(detail.toCell)}.`));
});

form.querySelector('#start')!.addEventListener('click', () => {
  board.fen = 'start';
  report('Set up for a game.');
});

form.querySelector('#clear')!.addEventListener('click', () => {
  board.fen = null;
  report('Cleared.');
});
