import type { Point } from '../draw/geometry.ts';
import type { Cell } from '../rules/layout.ts';
import type { Entry, EntryState } from './entry.ts';
import type { Model } from './model.ts';
import type { View } from './view.ts';

/** What one pointer is doing. `grip` leads from the pointer to the centre of the piece, and `before` to a click. */
type Gesture = { readonly pointerId: number; readonly cell: Cell } & (
  | { readonly kind: 'pressing' }
  | { readonly kind: 'lifting'; readonly grip: Point; readonly before: EntryState }
  | { readonly kind: 'carrying'; readonly grip: Point }
);

/** Mouse, touch and pen. The first pointer down has the board until it lets go. */
export class PointerInput {
  #gesture: Gesture | undefined;
  readonly #model: Model;
  readonly #view: View;
  readonly #entry: Entry;

  constructor(model: Model, view: View, entry: Entry) {
    this.#model = model;
    this.#view = view;
    this.#entry = entry;
  }

  handleEvent(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (event.type === 'pointerdown') this.#press(event);
    else if (gesture?.pointerId !== event.pointerId) return;
    else if (event.type === 'pointermove') this.#move(gesture, event);
    else if (event.type === 'pointerup') this.#release(gesture, event);
    else if (gesture.kind === 'pressing') this.#gesture = undefined;
    else this.#entry.become();
  }

  /** Lets go of a dragged piece that is no longer the held one. */
  revise(): void {
    const gesture = this.#gesture;
    if (gesture && gesture.kind !== 'pressing' && gesture.cell !== this.#entry.held) this.#end(gesture);
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0 || (this.#gesture && !event.isPrimary)) return;
    const entry = this.#entry;
    const { pointerId } = event;
    const [x, y] = this.#view.pointAt(event.clientX, event.clientY);
    const cell = this.#view.cellAt([x, y]);
    if (this.#gesture) this.#end(this.#gesture);
    if (!cell) return;
    // A script's made-up pointer cannot be captured.
    if (event.isTrusted) this.#view.surface.setPointerCapture(pointerId);
    if (entry.canLift(cell)) {
      const [cx, cy] = this.#model.centerOf(cell);
      const before = entry.state;
      entry.lift(cell);
      this.#gesture = { kind: 'lifting', pointerId, cell, grip: [cx - x, cy - y], before };
    } else this.#gesture = { kind: 'pressing', pointerId, cell };
  }

  #move(gesture: Gesture, event: PointerEvent): void {
    if (gesture.kind === 'pressing') return;
    const center = this.#locate(gesture, event);
    this.#view.pieces.drag(gesture.cell, center);
    if (this.#view.cellAt(center) !== gesture.cell) this.#gesture = { ...gesture, kind: 'carrying' };
  }

  #release(gesture: Gesture, event: PointerEvent): void {
    const entry = this.#entry;
    const view = this.#view;
    const target = view.cellAt(this.#locate(gesture, event));
    const { cell } = gesture;
    this.#end(gesture);
    if (target === cell) {
      // A piece that never left its square was clicked; one that left and came back stays selected.
      if (gesture.kind === 'carrying') return;
      if (gesture.kind === 'lifting') entry.become(gesture.before);
      entry.pick(cell);
    } else if (gesture.kind !== 'pressing') {
      view.isSnapping = true;
      entry.drop(target);
      view.isSnapping = false;
    } else if (this.#model.pieces.has(cell)) entry.refuse(target ? [cell, target] : [cell]);
  }

  /** Where the dragged piece's centre is, or else the pointer. */
  #locate(gesture: Gesture, event: PointerEvent): Point {
    const [x, y] = this.#view.pointAt(event.clientX, event.clientY);
    return gesture.kind === 'pressing' ? [x, y] : [x + gesture.grip[0], y + gesture.grip[1]];
  }

  #end({ cell, kind }: Gesture): void {
    this.#gesture = undefined;
    if (kind !== 'pressing') this.#view.pieces.drag(cell);
  }
}
