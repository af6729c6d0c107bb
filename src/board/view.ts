import { labelsOf } from '../draw/coordinates.ts';
import { arrowOutline, type Point } from '../draw/geometry.ts';
import type { Arrow, Circle, Place } from '../draw/marks.ts';
import type { Cell } from '../rules/layout.ts';
import { shownAs } from '../rules/piece.ts';
import { type Attributes, addDiv, addSvg, placeAt } from './dom.ts';
import type { Entry } from './entry.ts';
import type { Model } from './model.ts';
import { PieceLayer } from './pieces.ts';
import { unproject } from './projection.ts';
import { HOP_TIMES } from './settings.ts';

let reducedMotion: MediaQueryList | undefined;

/** All that is seen of a board: squares, hints, pieces and arrows, from the bottom up. */
export class View {
  /** The squares' own box, which the perspective view tilts. */
  readonly surface: HTMLElement;
  readonly pieces: PieceLayer;
  arrows: readonly Arrow[] = [];
  circles: readonly Circle[] = [];
  mustCapture: readonly Place[] = [];
  /** While a drop is handled, pieces snap into place and do not glide. */
  isSnapping = false;
  readonly #model: Model;
  readonly #squares: HTMLElement;
  readonly #hints: HTMLElement;
  readonly #labels: HTMLElement;
  readonly #overlay: HTMLElement;
  #shownTrail: readonly Cell[] = [];

  constructor(root: ShadowRoot, model: Model) {
    this.#model = model;
    this.surface = addDiv(root, { part: 'board', class: 'board' });
    const layers = addDiv(this.surface, { 'aria-hidden': 'true' });
    this.#squares = addDiv(layers);
    this.#hints = addDiv(layers);
    this.#labels = addDiv(layers);
    this.pieces = new PieceLayer(layers, model);
    this.#overlay = addDiv(layers);
  }

  /** A point of the window, in squares from the top left. */
  pointAt(clientX: number, clientY: number): Point {
    const [x, y] = unproject(this.surface, clientX, clientY);
    return [x * this.#model.layout.size, y * this.#model.layout.size];
  }

  cellAt([x, y]: Point): Cell | undefined {
    // Turning the board round is its own inverse, so the same sum finds the cell.
    const [column, row] = this.#model.centerOf({ row: Math.floor(y) + 1, column: Math.floor(x) + 1 });
    return this.#model.find({ row: row + 0.5, column: column + 0.5 });
  }

  /** Starts afresh, for another layout or look. */
  reset(): void {
    const { layout, settings, variant } = this.#model;
    const { size } = layout;
    this.surface.dataset.near = shownAs(settings.orientation, variant);
    this.surface.style.setProperty('--_size', `${size}`);
    // A row is one dashed line, so even the largest board is a single path. Turning it round changes no colour.
    let rows = '';
    for (let row = 1; row <= size; row++) rows += `M${layout.isDark({ row, column: 1 }) ? 0 : 1} ${row - 0.5}H${size}`;
    this.#redraw(this.#squares)('path', { d: rows });
    const draw = this.#redraw(this.#labels);
    for (const { text, at } of labelsOf(layout, settings.coordinates, settings.orientation)) {
      draw('text', { part: 'coordinate', x: at[0], y: at[1] }).append(text);
    }
    this.pieces.clear();
    this.drawArrows();
  }

  /** Shows the position with any half-entered move. `route` is the way that a piece has just come. */
  render(entry: Entry, route?: readonly Cell[]): void {
    const model = this.#model;
    const { trail, held } = entry;
    let { pieces } = model;
    if (trail.length > 1) {
      pieces = new Map(pieces);
      pieces.delete(trail[0]!);
      pieces.set(held!, model.pieces.get(trail[0]!)!);
    }
    const shown = this.#shownTrail;
    this.#shownTrail = trail;
    reducedMotion ??= matchMedia('(prefers-reduced-motion)');
    const hopTime = HOP_TIMES[model.settings.animation];
    this.pieces.show(
      pieces,
      route ?? (trail[0] === shown[0] ? trail.slice(shown.length - 1) : []),
      hopTime && !this.isSnapping && !reducedMotion.matches ? hopTime : 0,
      (cell) => (entry.canLift(cell) ? 'liftable' : entry.hasJumped(cell) ? 'ghost' : ''),
    );
    this.#drawHints(entry);
  }

  drawArrows(): void {
    const model = this.#model;
    const draw = this.#redraw(this.#overlay, 'overlay');
    for (const { square, color = '' } of this.circles) {
      const cell = model.find(square);
      if (!cell) continue;
      const [cx, cy] = model.centerOf(cell);
      draw('circle', { part: 'circle', cx, cy, r: 0.45 }).style.color = color;
    }
    for (const { from, to, color = '' } of this.arrows) {
      const [start, end] = [model.find(from), model.find(to)];
      if (!start || !end) continue;
      const points = `${arrowOutline(model.centerOf(start), model.centerOf(end), model.layout.size)}`;
      draw('polygon', { part: 'arrow', points }).style.color = color;
    }
  }

  /** Empties a layer, and gives a function that draws in it. A layer with nothing drawn has no SVG to lay out. */
  #redraw(layer: HTMLElement, name = ''): (tag: string, attributes: Attributes) => SVGElement {
    const { size } = this.#model.layout;
    let svg: SVGElement | undefined;
    layer.replaceChildren();
    return (tag, attributes) => {
      svg ??= addSvg(layer, 'svg', { class: name, viewBox: `0 0 ${size} ${size}` });
      return addSvg(svg, tag, attributes);
    };
  }

  #drawHints(entry: Entry): void {
    const model = this.#model;
    const { state, held } = entry;
    const hint = (part: string, places: readonly Place[]): void => {
      for (const place of new Set(places)) {
        const cell = model.find(place);
        if (cell)
          placeAt(addDiv(this.#hints, { part, class: `hint ${part}` }), model.centerOf(cell), model.layout.size);
      }
    };
    if (this.#hints.firstChild) this.#hints.replaceChildren();
    if (held) {
      const { nextHops } = entry;
      hint('selected', entry.trail);
      hint('target', nextHops);
      hint(
        'destination',
        entry.destinations.filter((cell) => !nextHops.includes(cell)),
      );
      if (entry.stop) {
        hint('stop', [held]);
        addDiv(this.#hints, { class: 'note' }).append(model.words.mayStop);
      }
    } else if (state.kind === 'premoved') hint('premove', Object.values(state.premove));
    else if (model.moves && !model.isReadonly)
      hint(
        'movable',
        model.moves.map(({ from }) => from),
      );
    hint('must-capture', this.mustCapture);
  }
}
