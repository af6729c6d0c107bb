import { type Cell, type Game, sideName } from 'crownhead';
import { type Arrow, cellAt, createPicture, type Mark, type Picture, paintCanvas } from 'crownhead/draw';
import type { GameAction, Key } from '../stage/keys.ts';
import { type Point, Screen, type Size } from '../stage/screen.ts';
import { type Box, contains, paintButton, write } from '../stage/widgets.ts';
import { MoveEntry } from './move-entry.ts';

const MENU_BUTTON: Box = { x: 8, y: 8, width: 80, height: 44 };
const BAR_HEIGHT = 60;
const MARGIN = 8;
const COLORS = { lastMove: '#ffd75e55', choice: '#9be7a0', cursor: '#3d9bff99' };

/** Rows and columns are counted with White at the bottom, and here Black is, so each step is reversed. */
const STEPS: Partial<Record<GameAction, Cell>> = {
  up: { row: 1, column: 0 },
  down: { row: -1, column: 0 },
  left: { row: 0, column: 1 },
  right: { row: 0, column: -1 },
};

/** A game, played by keys or pointer. Both move one cursor, and pick the square under it. */
export class Play extends Screen {
  readonly #game: Game;
  readonly #entry: MoveEntry;
  readonly #menu: Screen;
  /** What to let go of when the screen is hidden. */
  readonly #stops: (() => void)[];
  #board: Box = { x: 0, y: 0, width: 0, height: 0 };
  #cursor: Cell = { row: 3, column: 4 };
  #refusal = '';

  constructor(game: Game, menu: Screen, ...stops: (() => void)[]) {
    super();
    this.#game = game;
    this.#entry = new MoveEntry(game);
    this.#menu = menu;
    this.#stops = stops;
  }

  override shown(): void {
    const say = (refusal: string) => {
      this.#refusal = refusal;
      this.stage.repaint();
    };
    this.#stops.push(
      this.#game.on('change', () => say('')),
      this.#game.on('refused', ({ error }) => say(`No: ${error.message}.`)),
    );
  }

  override hidden(): void {
    this.#game.pause();
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** The board is the largest that fits between the bars, on whole pixels so that its edges are sharp. */
  override resized({ width, height }: Size): void {
    const side = 8 * Math.max(1, Math.floor(Math.min(width - 2 * MARGIN, height - 2 * BAR_HEIGHT) / 8));
    this.#board = { x: Math.round((width - side) / 2), y: Math.round((height - side) / 2), width: side, height: side };
  }

  override describe(): string {
    const { position, variant } = this.#game;
    const square = position.layout.squareAt(this.#cursor);
    const piece = square && position.at(square);
    const holds = piece ? `${sideName(piece.side, variant)} ${piece.isKing ? 'king' : 'man'}` : 'empty';
    const held = this.#entry.trail.length > 0 ? ` Can land on ${this.#entry.choices.join(' or ')}.` : '';
    return `${this.#news.join(' ')} ${square ? `Square ${square}, ${holds}` : 'Light square'}.${held}`;
  }

  override paint(context: CanvasRenderingContext2D): void {
    const { x, y, width } = this.#board;
    paintCanvas(this.#picture, context, { x, y, width });
    paintButton(context, 'Menu', MENU_BUTTON);
    for (const [index, line] of this.#news.entries()) {
      write(context, line, { x: 0, y: y + width + 10 + 23 * index, width: this.size.width, height: 17 });
    }
  }

  override keyPressed(key: Key): boolean {
    if (key.action === 'fire') return this.#pick();
    if (key.action !== 'back') return this.keyRepeated(key);
    if (!this.#entry.cancel()) this.stage.show(this.#menu);
    return true;
  }

  override keyRepeated({ action }: Key): boolean {
    const { row = 0, column = 0 } = STEPS[action] ?? {};
    return this.#moveCursor({ row: this.#cursor.row + row, column: this.#cursor.column + column });
  }

  override pointerPressed(point: Point): boolean {
    if (contains(MENU_BUTTON, point)) this.stage.show(this.#menu);
    this.pointerDragged(point);
    return contains(this.#board, point) && this.#pick();
  }

  override pointerDragged(point: Point): boolean {
    const { x, y, width } = this.#board;
    return this.#moveCursor(cellAt(this.#picture, point.x - x, point.y - y, width));
  }

  /** A drag ends as a second tap would. At the end of a tap, the square is picked already and nothing changes. */
  override pointerReleased(point: Point): boolean {
    return this.#entry.trail.length > 0 && contains(this.#board, point) && this.#pick();
  }

  #pick(): true {
    const square = this.#game.position.layout.squareAt(this.#cursor);
    if (square) this.#entry.pick(square);
    else this.#entry.cancel();
    return true;
  }

  /** Says whether the cursor moved. */
  #moveCursor(cell: Cell | undefined): boolean {
    const { row, column } = this.#cursor;
    if (!cell || !this.#game.position.layout.contains(cell)) return false;
    this.#cursor = cell;
    return cell.row !== row || cell.column !== column;
  }

  /** What stands under the board, in two lines at most. */
  get #news(): string[] {
    const { outcome, position, variant, node } = this.#game;
    if (outcome) return [outcome.winner ? `${sideName(outcome.winner, variant)} wins.` : 'It is a draw.'];
    if (this.#refusal) return this.#refusal.split(/(?<=;) /);
    const last = node.move ? [`${node.parent?.position.notate(node.move)} was played.`] : [];
    return [...last, `${sideName(position.turn, variant)} to move.`];
  }

  get #picture(): Picture {
    const { position, node } = this.#game;
    const { trail, choices } = this.#entry;
    const lastMove = node.move ? [node.move.from, node.move.to] : [];
    const marks: Mark[] = [
      ...lastMove.map((square): Mark => ({ square, kind: 'fill', color: COLORS.lastMove })),
      ...trail.map((square): Mark => ({ square, kind: 'circle' })),
      ...choices.map((square): Mark => ({ square, kind: trail.length > 0 ? 'dot' : 'circle', color: COLORS.choice })),
      { square: this.#cursor, kind: 'fill', color: COLORS.cursor },
    ];
    const aim = position.layout.squareAt(this.#cursor);
    const route = aim && trail.length > 0 && aim !== trail.at(-1) ? [...trail, aim] : trail;
    const arrows = route.slice(1).map((to, hop): Arrow => ({ from: route[hop]!, to }));
    return createPicture({ fen: position.fen, orientation: 'black', coordinates: 'numbers', marks, arrows });
  }
}
