import { createPicture, paintCanvas } from 'crownhead/draw';
import { Screen } from '../stage/screen.ts';
import { COLORS, write } from '../stage/widgets.ts';

const SHOWN_FOR_MS = 3000;

/** Gives way to the next screen after a moment, or at a key or a tap. */
export class Splash extends Screen {
  readonly #next: Screen;
  #timer: number | undefined;

  constructor(next: Screen) {
    super();
    this.#next = next;
  }

  override describe(): string {
    return 'Crownhead. Press a key or tap.';
  }

  override shown(): void {
    this.#timer = window.setTimeout(() => this.#leave(), SHOWN_FOR_MS);
  }

  override hidden(): void {
    clearTimeout(this.#timer);
  }

  override paint(context: CanvasRenderingContext2D): void {
    const { width, height } = this.size;
    const side = Math.min(width, height) / 2;
    const y = (height - side) / 2 - 45;
    paintCanvas(createPicture({ size: 4, fen: 'B:W5,K8:BK1,4' }), context, { x: (width - side) / 2, y, width: side });
    write(context, 'Crownhead', { x: 0, y: y + side + 20, width, height: 40 });
    write(context, 'Press a key or tap', { x: 0, y: y + side + 72, width, height: 15 }, COLORS.quiet);
  }

  override keyPressed(): boolean {
    return this.#leave();
  }

  override pointerReleased(): boolean {
    return this.#leave();
  }

  #leave(): false {
    this.stage.show(this.#next);
    return false;
  }
}
