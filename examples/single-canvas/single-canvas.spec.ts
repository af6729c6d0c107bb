import { Game } from 'crownhead';
import { expect, expectAccessible, freezeTime, menuChoice, test } from '../../test/browser/examples/test.ts';

const SHORT_GAME = `9-14 21-17 14x21 22-17 5-9 23-18 10-14 17x10 6x15x22 26x17 1-6 30-26 21x30 29-25 30x23 27x18
  6-10 24-19 11-16 31-26 16x23x30 32-27 30x21x14x23x32 28-24 7-11 24-20 12-16`;

const status = (page) => page.getByRole('status');
const { layout } = new Game().position;

/** Where a square is in the window. The board is the largest that fits between the bars, with Black at the bottom. */
async function centerOf(page, square) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const step = Math.floor(Math.min(width - 16, height - 120) / 8);
  const { row, column } = layout.cellOf(square);
  return [x + width / 2 + (4.5 - column) * step, y + height / 2 + (4.5 - row) * step];
}

test('a whole game by keys, from the splash screen to the exit', async ({ page }) => {
  const expectAfter = async (ms, words) => {
    await page.clock.runFor(ms);
    await expect(status(page)).toContainText(words);
  };
  await freezeTime(page);
  await page.goto('/examples/single-canvas/');
  await expectAfter(3100, 'Selected: Play the computer');
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expectAfter(50, 'Black to move. Square 10, Black man. Can land on 14 or 15.');
  await page.keyboard.press('Escape');
  await expectAfter(50, /Square 10, Black man\.$/);

  let cursor = layout.cellOf(10);
  const steps = (count, more, fewer) => Array(Math.abs(count)).fill(count > 0 ? more : fewer);
  for (const square of SHORT_GAME.match(/\d+/g)) {
    const { row, column } = layout.cellOf(Number(square));
    const keys = [...steps(row - cursor.row, 'w', 's'), ...steps(column - cursor.column, 'a', 'd')];
    await page.keyboard.type(`${keys.join('')} `);
    cursor = { row, column };
  }
  await expectAfter(50, 'Black wins.');
  await page.clock.resume();
  await expectAccessible(page);

  for (const key of ['Escape', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Start again' })).toBeVisible();
});

test.describe('on a dense touch screen', () => {
  test.use({ viewport: { width: 390, height: 700 }, deviceScaleFactor: 2.5, hasTouch: true });

  test('moves are tapped or dragged against the computer, which stops with its screen', async ({ page }) => {
    await page.goto('/examples/single-canvas/');
    const canvas = page.locator('canvas');
    await canvas.tap({ position: { x: 20, y: 20 } });
    await canvas.tap(await menuChoice(page, 0, 3));
    for (const square of [11, 19]) await page.touchscreen.tap(...(await centerOf(page, square)));
    await expect(status(page)).toContainText('No: the piece on 11 cannot go that way');

    await page.mouse.move(...(await centerOf(page, 11)));
    await page.mouse.down();
    await page.mouse.move(...(await centerOf(page, 15)), { steps: 3 });
    await page.mouse.up();
    await expect(status(page)).toContainText(/^2\d-\d\d was played. Black to move. Square 15, Black man/);
    expect(page.workers()).toHaveLength(1);
    await canvas.tap({ position: { x: 40, y: 30 } });
    await expect(status(page)).toContainText('Selected: Play the computer');
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('the one canvas has a pixel for each of the screen’s, at any size', async ({ page }) => {
    await freezeTime(page);
    await page.goto('/examples/single-canvas/');
    for (const width of [390, 801]) {
      await page.setViewportSize({ width, height: 700 });
      const measure = (canvas) => {
        const { width, height, clientWidth, clientHeight } = canvas;
        const [, , , alpha] = canvas.getContext('2d').getImageData(width / 2, height / 2 - 100, 1, 1).data;
        return [width - Math.round(clientWidth * 2.5), height - Math.round(clientHeight * 2.5), alpha];
      };
      await expect.poll(() => page.locator('canvas').evaluate(measure)).toEqual([0, 0, 255]);
    }
    await expect(status(page)).toHaveText('Crownhead. Press a key or tap.');
  });
});
