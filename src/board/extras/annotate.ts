import type { Arrow, Circle, Place } from '../../draw/marks.ts';
import type { Cell } from '../../rules/layout.ts';
import type { Board } from '../board.ts';

/** What a person has drawn and not yet wiped. */
export interface Annotations {
  /** The arrows, oldest first. */
  readonly arrows: readonly Arrow[];
  /** The circles, oldest first. */
  readonly circles: readonly Circle[];
}

/** How a person draws. */
export interface AnnotateOptions {
  /** Draw with the main button, a finger or a pen too, and move no pieces meanwhile. */
  readonly pen?: boolean | undefined;
  /** The colours with no key held, with Shift, with Alt, and with both. */
  readonly colors?: readonly [string, string, string, string] | undefined;
  /** Called when a drawing is added, recoloured, removed or wiped. */
  readonly onChange?: ((annotations: Annotations) => void) | undefined;
}

/** A line that is being drawn. */
interface Stroke {
  readonly pointerId: number;
  readonly from: Cell;
  readonly color: string;
}

const COLORS = ['#1fa34a', '#e5352b', '#2b7fe5', '#f58a14'] as const;
const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;

/**
 * Lets a person draw on a board: a drag with the right button makes an arrow, and a click a circle. The same again
 * removes it, and a plain click or Escape wipes all. Drawings join the board's `arrows` and `circles`, so setting
 * those wipes them too. Returns a function that stops it.
 */
export function annotate(board: Board, { pen = false, colors = COLORS, onChange }: AnnotateOptions = {}): () => void {
  const drawn = new WeakSet<Arrow | Circle>();
  const isDrawn = (shape: Arrow | Circle): boolean => drawn.has(shape);
  const placeOf = (cell: Cell): Place => board.squareAt(cell) ?? cell;
  const report = (): void =>
    onChange?.({ arrows: board.arrows.filter(isDrawn), circles: board.circles.filter(isDrawn) });
  let stroke: Stroke | undefined;
  let preview: Arrow | Circle | undefined;

  /** Replaces the shape that follows the pointer. */
  function showPreview(shape?: Arrow | Circle): void {
    const arrows = board.arrows.filter((arrow) => arrow !== preview);
    const circles = board.circles.filter((circle) => circle !== preview);
    board.arrows = shape && 'from' in shape ? [...arrows, shape] : arrows;
    board.circles = shape && 'square' in shape ? [...circles, shape] : circles;
    preview = shape;
  }

  function shapeAt({ from, color }: Stroke, event: PointerEvent): Arrow | Circle | undefined {
    const to = board.cellAt(event.clientX, event.clientY);
    return to && (to === from ? { square: placeOf(to), color } : { from: placeOf(from), to: placeOf(to), color });
  }

  /** Adds a shape, recolours the one on the same squares, or removes it if it has this colour already. */
  function toggle<Shape extends Arrow | Circle>(shapes: readonly Shape[], shape: Shape): Shape[] {
    const squares = ({ color: _, ...places }: Arrow | Circle): string => JSON.stringify(places);
    const twin = shapes.find((other) => isDrawn(other) && squares(other) === squares(shape));
    const others = shapes.filter((other) => other !== twin);
    drawn.add(shape);
    return twin?.color === shape.color ? others : [...others, shape];
  }

  function abandon(): void {
    if (stroke) showPreview();
    stroke = undefined;
  }

  function wipe(): void {
    abandon();
    if (![...board.arrows, ...board.circles].some(isDrawn)) return;
    board.arrows = board.arrows.filter((arrow) => !isDrawn(arrow));
    board.circles = board.circles.filter((circle) => !isDrawn(circle));
    report();
  }

  function press(event: PointerEvent): void {
    const from = board.cellAt(event.clientX, event.clientY);
    if (event.button !== RIGHT_BUTTON && !(pen && event.button === MAIN_BUTTON)) wipe();
    else if (from && event.isPrimary) {
      event.stopPropagation();
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
      stroke = { pointerId: event.pointerId, from, color: colors[Number(event.shiftKey) + 2 * Number(event.altKey)]! };
    }
  }

  function follow(event: PointerEvent): void {
    if (stroke?.pointerId === event.pointerId) showPreview(shapeAt(stroke, event));
  }

  function release(event: PointerEvent): void {
    if (stroke?.pointerId !== event.pointerId) return;
    const shape = shapeAt(stroke, event);
    abandon();
    if (!shape) return;
    if ('from' in shape) board.arrows = toggle(board.arrows, shape);
    else board.circles = toggle(board.circles, shape);
    report();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  board.addEventListener('pointerdown', press, options);
  board.addEventListener('pointermove', follow, options);
  board.addEventListener('pointerup', release, options);
  board.addEventListener('pointercancel', abandon, options);
  board.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  board.addEventListener('keydown', (event) => event.key === 'Escape' && wipe(), options);
  const { touchAction } = board.style;
  if (pen) board.style.touchAction = 'none';
  return () => {
    abandon();
    listening.abort();
    board.style.touchAction = touchAction;
  };
}
