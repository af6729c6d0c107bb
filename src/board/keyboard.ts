import { MAX_SIZE } from '../rules/layout.ts';
import type { Entry } from './entry.ts';
import type { Grid } from './grid.ts';
import type { Model } from './model.ts';
import type { View } from './view.ts';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-MAX_SIZE, 0],
  End: [MAX_SIZE, 0],
  PageUp: [0, -MAX_SIZE],
  PageDown: [0, MAX_SIZE],
};

/** Arrow keys, Enter, Escape and typed moves. A key that the board uses has its default prevented. */
export class KeyboardInput {
  readonly #model: Model;
  readonly #view: View;
  readonly #entry: Entry;
  readonly #grid: Grid;

  constructor(model: Model, view: View, entry: Entry, grid: Grid) {
    this.#model = model;
    this.#view = view;
    this.#entry = entry;
    this.#grid = grid;
  }

  handleEvent(event: KeyboardEvent): void {
    if (event.type === 'focus') this.#grid.moveCursor();
    else if (event.type === 'blur') this.#typed = '';
    else if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#use(event.key)) event.preventDefault();
  }

  /** Takes a move, or a single square, as text. */
  enter(text: string): void {
    const model = this.#model;
    const names = text.match(/[a-w]?\d+/gi) ?? [];
    const cells = names.map((name) => model.find(model.layout.parseSquare(name))!);
    if (cells.length === 0 || !cells.every(Boolean)) this.#grid.announce(model.words.illegal);
    else if (cells.length > 1) this.#entry.enter(cells);
    else this.#entry.pick(cells[0]!);
  }

  /** The text typed so far is kept where the style sheet shows it. */
  get #typed(): string {
    return this.#view.surface.dataset.typed ?? '';
  }

  set #typed(text: string) {
    this.#view.surface.dataset.typed = text;
  }

  /** Acts on a key, and tells whether it meant anything. */
  #use(key: string): boolean {
    const typed = this.#typed;
    const step = STEPS[key];
    // Letters are left to the page's shortcuts unless they could start a move.
    const typeable = typed ? /^[\w: -]$/ : this.#model.usesLetters ? /^[a-w\d]$/i : /^\d$/;
    this.#grid.moveCursor();
    if (typeable.test(key)) this.#typed += key;
    else if (typed && key === 'Backspace') this.#typed = typed.slice(0, -1);
    else if (key === 'Escape') {
      this.#typed = '';
      return this.#entry.cancel() || typed !== '';
    } else if (key === 'Enter' || key === ' ') {
      this.#typed = '';
      if (typed) this.enter(typed);
      else this.#entry.pick(this.#grid.cursor!);
    } else if (step) {
      const { size } = this.#model.layout;
      const [x, y] = this.#model
        .centerOf(this.#grid.cursor!)
        .map((value, axis) => Math.min(Math.max(value + step[axis]!, 0), size - 1));
      this.#grid.moveCursor(this.#view.cellAt([x!, y!]));
    } else return false;
    return true;
  }
}
