import { Emitter } from 'crownhead';
import { listenForInput } from './input.ts';
import { connect, NO_SCREEN, type Screen, type Size, type StageControls } from './screen.ts';

/** After a stall, such as a spell in a hidden tab, time goes on from where it was rather than leaping. */
const LONGEST_FRAME_SECONDS = 0.05;

/** Owns the only canvas, and shows one screen at a time on it. It paints only when there is need. */
export class Stage extends Emitter<{ painted: Screen; exit: undefined }> implements StageControls {
  readonly #canvas: HTMLCanvasElement;
  readonly #forgetPresses: () => void;
  #screen = NO_SCREEN;
  #isPaintDue = false;
  #lastFrameMs = 0;

  constructor(canvas: HTMLCanvasElement) {
    super();
    this.#canvas = canvas;
    this.#forgetPresses = listenForInput(canvas, (deliver) => {
      if (deliver(this.#screen)) this.repaint();
    });
    new ResizeObserver(() => {
      this.#screen.resized(this.size);
      this.#paint();
    }).observe(canvas);
    this.#followPixelRatio();
  }

  show(screen: Screen): void {
    connect(this.#screen);
    this.#screen.hidden();
    this.#forgetPresses();
    this.#screen = screen;
    connect(screen, this);
    screen.resized(this.size);
    screen.shown();
    this.repaint();
  }

  exit(): void {
    this.show(NO_SCREEN);
    this.emit('exit');
  }

  /** However often it is asked, the stage paints once in the next frame. */
  repaint(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame((nowMs) => {
      this.#isPaintDue = false;
      const seconds = Math.min((nowMs - this.#lastFrameMs) / 1000, LONGEST_FRAME_SECONDS);
      this.#lastFrameMs = nowMs;
      if (this.#screen.animate(seconds)) this.repaint();
      this.#paint();
    });
  }

  get size(): Size {
    return { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
  }

  #paint(): void {
    const canvas = this.#canvas;
    const width = Math.round(this.size.width * devicePixelRatio);
    const height = Math.round(this.size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    if (width > 0 && height > 0) this.#screen.paint(context);
    this.emit('painted', this.#screen);
  }

  /** The ratio can change while the size does not, as when a window moves to another display. */
  #followPixelRatio(): void {
    this.repaint();
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener('change', () => this.#followPixelRatio(), { once: true });
  }
}
