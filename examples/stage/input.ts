import { type Key, keyOf } from './keys.ts';
import type { Point, Screen } from './screen.ts';

const OFF_STAGE: Point = { x: -1, y: -1 };

/** Hands an event to the screen that is shown. */
type Tell = (deliver: (screen: Screen) => boolean) => void;

/**
 * Turns the canvas's events into a screen's. Repeats, drags and releases follow only a press that was told, and the
 * function returned forgets those presses, so that a key held across a change of screen does not act on the next.
 */
export function listenForInput(canvas: HTMLCanvasElement, tell: Tell): () => void {
  const held = new Map<string, Key>();
  let pointer: number | null = null;

  const releaseKey = (code: string) => {
    const key = held.get(code);
    held.delete(code);
    if (key) tell((screen) => screen.keyReleased(key));
  };
  const releasePointer = ({ pointerId }: PointerEvent, point: Point) => {
    if (pointerId !== pointer) return;
    pointer = null;
    tell((screen) => screen.pointerReleased(point));
  };
  const pointOf = ({ offsetX, offsetY }: PointerEvent) => ({ x: offsetX, y: offsetY });

  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (key.action !== 'none') event.preventDefault();
    if (!event.repeat) {
      held.set(event.code, key);
      tell((screen) => screen.keyPressed(key));
    } else if (held.has(event.code)) {
      tell((screen) => screen.keyRepeated(key));
    }
  });
  canvas.addEventListener('keyup', ({ code }) => releaseKey(code));
  canvas.addEventListener('blur', () => {
    for (const code of held.keys()) releaseKey(code);
  });

  canvas.addEventListener('pointerdown', (event) => {
    if (pointer !== null || event.button !== 0) return;
    pointer = event.pointerId;
    canvas.setPointerCapture(pointer);
    tell((screen) => screen.pointerPressed(pointOf(event)));
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerId === pointer) tell((screen) => screen.pointerDragged(pointOf(event)));
  });
  canvas.addEventListener('pointerup', (event) => releasePointer(event, pointOf(event)));
  canvas.addEventListener('pointercancel', (event) => releasePointer(event, OFF_STAGE));

  return () => {
    held.clear();
    pointer = null;
  };
}
