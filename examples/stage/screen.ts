import type { Key } from './keys.ts';

/** A place on the stage, in CSS pixels from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The stage's size in CSS pixels. Screens never see device pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that a screen can ask of the stage. */
export interface StageControls {
  readonly size: Size;
  repaint(): void;
  show(screen: Screen): void;
  exit(): void;
}

const NO_STAGE: StageControls = Object.freeze({ size: { width: 0, height: 0 }, repaint() {}, show() {}, exit() {} });

/**
 * One state of a program on the stage. As it stands it does nothing, so a screen overrides only what it needs.
 * Each method that returns a boolean answers whether the screen needs repainting.
 */
export class Screen {
  /** Does nothing unless this screen is the one shown. */
  stage: StageControls = NO_STAGE;

  get size(): Size {
    return this.stage.size;
  }

  /** The screen in words, for those who cannot see it. */
  describe(): string {
    return '';
  }

  paint(_context: CanvasRenderingContext2D): void {}

  shown(): void {}

  hidden(): void {}

  /** Comes before `shown` too. */
  resized(_size: Size): void {}

  /** Comes before each paint, with the time since the last. Frames keep coming for as long as it answers true. */
  animate(_seconds: number): boolean {
    return false;
  }

  keyPressed(_key: Key): boolean {
    return false;
  }

  keyRepeated(_key: Key): boolean {
    return false;
  }

  keyReleased(_key: Key): boolean {
    return false;
  }

  pointerPressed(_point: Point): boolean {
    return false;
  }

  pointerDragged(_point: Point): boolean {
    return false;
  }

  /** A pointer that the browser cancels is released at a point off the stage. */
  pointerReleased(_point: Point): boolean {
    return false;
  }
}

/** Stands for "no screen", so that the stage never checks for one. */
export const NO_SCREEN: Screen = Object.freeze(new Screen());

/** Cuts a screen off from the stage, or joins it to one. */
export function connect(screen: Screen, stage: StageControls = NO_STAGE): void {
  if (screen !== NO_SCREEN) screen.stage = stage;
}
