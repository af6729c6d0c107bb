import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../scripts/run.ts';
import { APP } from '../support/play.ts';
import { expect, test } from './firefox.ts';

test.describe.configure({ mode: 'default' });

const movesOn = (page) => page.evaluate(() => document.querySelector('checkers-moves')?.game.node.ply);

for (const [name, addressOn] of Object.entries({
  site: (origin) => origin + APP,
  'single file': () => pathToFileURL(`${ROOT}/dist/crownhead.html`).href,
})) {
  test(`Firefox: the ${name} answers a dragged move, and keeps the game`, async ({ firefoxPage: page, origin }) => {
    await page.goto(addressOn(origin));
    const { x, y, width } = await (await page.waitForSelector('checkers-board')).boundingBox();
    const center = (column, row) => [x + ((column - 0.5) * width) / 8, y + ((row - 0.5) * width) / 8];
    await page.mouse.move(...center(3, 6));
    await page.mouse.down();
    await page.mouse.move(...center(4, 5), { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => movesOn(page)).toBe(2);
    const savedMoves = () =>
      page.evaluate(async () => (await document.querySelector('crownhead-app').app.games.latest())?.game.node.ply);
    await expect.poll(savedMoves).toBe(2);
    await page.reload();
    await expect.poll(() => movesOn(page)).toBe(2);
  });
}
