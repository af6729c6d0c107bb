import { expect } from '@playwright/test';
import { getVariant, Layout } from 'crownhead';

/** A person at page.html. It uses only what the pages of Playwright and Puppeteer have in common. */
export class BoardPage {
  static async open(page, origin) {
    await page.goto(`${origin}/test/browser/board/page.html`);
    return new BoardPage(page);
  }

  constructor(page) {
    this.page = page;
    this.mouse = page.mouse;
  }

  run(script, argument) {
    return this.page.evaluate(script, argument);
  }

  mount(properties = {}) {
    return this.run((properties) => mount(properties), properties);
  }

  get fen() {
    return this.run(() => board.fen);
  }

  /** The events raised since this was last read. */
  get events() {
    return this.run(() => JSON.parse(JSON.stringify(events.splice(0))));
  }

  get speech() {
    return this.run(() => board.shadowRoot.querySelector('[aria-live]').lastChild?.textContent);
  }

  /** Where squares are on an untransformed board, worked out without its help. A place is a number or [row, column]. */
  async locator() {
    const { box, size, variant, orientation } = await this.run(() => {
      const { x, y, width } = board.getBoundingClientRect();
      return { box: { x, y, width }, size: board.size, variant: board.variant, orientation: board.orientation };
    });
    const layout = Layout.of({ ...getVariant(variant), size });
    const offset = (index) => ((orientation === 'white' ? index - 0.5 : size - index + 0.5) * box.width) / size;
    const pointOf = (place) => {
      const [row, column] = Array.isArray(place) ? place : Object.values(layout.cellOf(place));
      return [box.x + offset(column), box.y + offset(row)];
    };
    return Object.assign(pointOf, { count: layout.count });
  }

  async click(...places) {
    const pointOf = await this.locator();
    for (const place of places) await this.mouse.click(...pointOf(place));
  }

  async drag(from, to) {
    const pointOf = await this.locator();
    await this.dragBetween(pointOf(from), pointOf(to));
  }

  async dragBetween(start, end) {
    await this.carry(start, end);
    await this.mouse.up();
  }

  /** Starts a drag, and does not let go. */
  async carry(start, end) {
    await this.mouse.move(...start);
    await this.mouse.down();
    await this.mouse.move(...end);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The squares on whose centres the elements of a part are seen, ascending. One that is on none is 0. */
  async squaresOf(part) {
    const pointOf = await this.locator();
    const points = Array.from({ length: pointOf.count }, (_, index) => pointOf(index + 1));
    const centers = await this.run((part) => parts(part).map(centerOf), part);
    return centers
      .map(({ x, y }) => points.findIndex((point) => Math.hypot(point[0] - x, point[1] - y) < 0.5) + 1)
      .sort((a, b) => a - b);
  }

  /** Both what the board says and what it shows are this position. */
  async expectPosition(fen) {
    expect(await this.fen).toBe(fen);
    const squares = (fen.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
    await expect.poll(() => this.squaresOf('piece')).toEqual(squares);
  }
}
