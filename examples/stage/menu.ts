import type { Key } from './keys.ts';
import { type Point, Screen } from './screen.ts';
import { type Box, COLORS, contains, paintButton, write } from './widgets.ts';

const HEADING_HEIGHT = 100;

export interface Choice {
  readonly label: string;
  choose(): void;
}

/** A title over a column of choices, made by keys or pointer. */
export abstract class Menu extends Screen {
  protected abstract readonly title: string;
  protected abstract readonly subtitle: string;
  #index = 0;

  /** Asked for afresh each time, so a choice may change the menu. */
  protected abstract choices(): readonly Choice[];

  override describe(): string {
    return `${this.title}. ${this.subtitle} Selected: ${this.choices()[this.#index]?.label}.`;
  }

  override paint(context: CanvasRenderingContext2D): void {
    const line = (above: number, height: number) => ({ ...this.size, x: 0, y: this.#box(0).y - above, height });
    write(context, this.title, line(HEADING_HEIGHT - 8, 40));
    write(context, this.subtitle, line(38, 15), COLORS.quiet);
    for (const [index, { label }] of this.choices().entries()) {
      paintButton(context, label, this.#box(index), index === this.#index);
    }
  }

  override keyPressed(key: Key): boolean {
    return key.action === 'fire' ? this.#choose() : this.keyRepeated(key);
  }

  override keyRepeated({ action }: Key): boolean {
    if (action !== 'up' && action !== 'down') return false;
    const { length } = this.choices();
    this.#index = (this.#index + (action === 'up' ? -1 : 1) + length) % length;
    return true;
  }

  override pointerPressed(point: Point): boolean {
    const index = this.choices().findIndex((_, index) => contains(this.#box(index), point));
    if (index >= 0) this.#index = index;
    return index >= 0;
  }

  override pointerDragged(point: Point): boolean {
    return this.pointerPressed(point);
  }

  override pointerReleased(point: Point): boolean {
    return this.pointerPressed(point) && this.#choose();
  }

  #choose(): boolean {
    this.choices()[this.#index]?.choose();
    this.#index = Math.min(this.#index, this.choices().length - 1);
    return true;
  }

  #box(index: number): Box {
    const { length } = this.choices();
    const pitch = Math.min(56, (this.size.height - HEADING_HEIGHT - 8) / length);
    const width = Math.min(300, this.size.width - 32);
    const top = (this.size.height + HEADING_HEIGHT - pitch * length) / 2;
    return { x: (this.size.width - width) / 2, y: top + pitch * index, width, height: pitch * 0.85 };
  }
}
