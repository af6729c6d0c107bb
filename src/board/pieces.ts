import { CROWN, KING_FACE } from '../draw/art.ts';
import { centreOf, PIECE_RADIUS, type Point } from '../draw/geometry.ts';
import type { Cell } from '../rules/layout.ts';
import type { Piece } from '../rules/piece.ts';
import { hopOver } from './cells.ts';
import { addDiv, addSvg, centreOn } from './dom.ts';
import type { Model } from './model.ts';

/** A piece's element, and what it shows now. */
interface Sprite {
  readonly element: HTMLElement;
  piece: Piece;
  cell: Cell;
  classes?: string;
  animation?: Animation;
}

/** What to show. */
export interface PiecesFrame {
  readonly pieces: ReadonlyMap<Cell, Piece>;
  /** The squares along which one piece has come since the last frame. */
  readonly route: readonly Cell[];
  /** Milliseconds for a hop; 0 for no animation. */
  readonly hopTime: number;
  stateOf(cell: Cell): string;
}

/** The pieces' elements. They always stand where they belong: an animation only shows how they got there. */
export class PieceLayer {
  #sprites = new Map<Cell, Sprite>();
  readonly #layer: HTMLElement;
  readonly #model: Model;

  constructor(surface: HTMLElement, model: Model) {
    this.#layer = addDiv(surface);
    this.#model = model;
  }

  clear(): void {
    this.#sprites.clear();
    this.#layer.replaceChildren();
  }

  /** Shows a frame, reusing the elements of pieces that stayed or moved. */
  show({ pieces, route, hopTime, stateOf }: PiecesFrame): void {
    const before = this.#sprites;
    const after = new Map<Cell, Sprite>();
    const claim = (sprite: Sprite | undefined, cell: Cell, way?: readonly Cell[]): void => {
      if (!sprite || sprite.piece.side !== pieces.get(cell)?.side) return;
      before.delete(sprite.cell);
      after.set(cell, sprite);
      if (way) this.#travel(sprite, way, hopTime);
    };
    if (route.length > 1) claim(before.get(route[0]!), route.at(-1)!, route);
    for (const cell of pieces.keys()) if (!after.has(cell)) claim(before.get(cell), cell);

    for (const [cell, piece] of pieces) {
      const spare = !after.has(cell) && nearest(before.values(), cell, piece);
      if (spare) claim(spare, cell, [spare.cell, cell]);
      const sprite = after.get(cell) ?? this.#create(cell, piece);
      after.set(cell, sprite);
      this.#dress(sprite, piece, stateOf(cell));
    }
    for (const { element, cell } of before.values()) fadeOut(element, hopTime, hopOver(cell, route));
    this.#sprites = after;
  }

  /** Holds a piece at a point, in squares, above the others. Without a point, puts it back. */
  drag(cell: Cell, point?: Point): void {
    const sprite = this.#sprites.get(cell);
    if (!sprite) return;
    sprite.animation?.cancel();
    sprite.element.toggleAttribute('data-dragged', Boolean(point));
    centreOn(sprite.element, point ?? this.#centre(cell), this.#model.layout.size);
  }

  #centre(cell: Cell): Point {
    return centreOf(cell, this.#model.layout.size, this.#model.settings.orientation);
  }

  #create(cell: Cell, piece: Piece): Sprite {
    const element = addDiv(this.#layer, { part: 'piece' });
    centreOn(element, this.#centre(cell), this.#model.layout.size);
    return { element, cell, piece };
  }

  #dress(sprite: Sprite, piece: Piece, state: string): void {
    const { element } = sprite;
    const classes = `piece ${this.#model.colorOf(piece.side)} ${piece.isKing ? 'king ' : ''}${state}`;
    sprite.piece = piece;
    if (classes === sprite.classes) return;
    element.className = sprite.classes = classes;
    if (!piece.isKing) element.firstChild?.remove();
    else if (!element.firstChild) addCrown(element);
  }

  #travel(sprite: Sprite, route: readonly Cell[], hopTime: number): void {
    sprite.cell = route.at(-1)!;
    const end = this.#centre(sprite.cell);
    centreOn(sprite.element, end, this.#model.layout.size);
    sprite.animation?.cancel();
    if (!hopTime) return;
    const frames = route.map((cell) => {
      const offset = this.#centre(cell).map((value, axis) => `${((value - end[axis]!) * 50) / PIECE_RADIUS}%`);
      return { transform: `translate(${offset})`, zIndex: 1, easing: 'ease-in-out' };
    });
    sprite.animation = sprite.element.animate(frames, hopTime * (route.length - 1));
  }
}

function nearest(sprites: Iterable<Sprite>, to: Cell, { side }: Piece): Sprite | undefined {
  const distance = ({ cell }: Sprite): number => Math.hypot(cell.row - to.row, cell.column - to.column);
  let best: Sprite | undefined;
  for (const sprite of sprites) {
    if (sprite.piece.side === side && (!best || distance(sprite) < distance(best))) best = sprite;
  }
  return best;
}

function addCrown(piece: HTMLElement): void {
  const art = addSvg(piece, 'svg', { viewBox: '-1 -1 2 2' });
  addSvg(art, 'circle', { cy: KING_FACE.centre[1], r: KING_FACE.radius, 'stroke-width': KING_FACE.ringWidth });
  for (const points of CROWN) addSvg(art, 'polygon', { points: `${points}` });
}

/** A jumped piece fades as its hop passes; any other goes at once. */
function fadeOut(element: HTMLElement, hopTime: number, hop: number): void {
  if (!hopTime || hop < 0) {
    element.remove();
    return;
  }
  element.setAttribute('part', 'captured');
  const fade = element.animate({ opacity: 0 }, { duration: hopTime, delay: hopTime * (hop - 0.5), fill: 'forwards' });
  fade.onfinish = fade.oncancel = () => element.remove();
}
