import { expect, expectAccessible, test } from '../../test/browser/examples/test.ts';
import { centerOf, drag } from '../../test/browser/support/play.ts';

test.use({ hasTouch: true });

test('checkers are moved, added and removed by pointer, touch and keys', async ({ page }) => {
  await page.goto('/examples/free-placement/');
  const [board, news, fen] = ['checkers-board', 'output', 'code'].map((selector) => page.locator(selector));
  await drag(board, [
    [5, 6],
    [1, 2],
  ]);
  await expect(fen).toHaveText('B:WK1:B13');
  await drag(board, [
    [4, 1],
    [4, 4],
  ]);
  await expect(news).toHaveText('Moved from row 4, column 1 to row 4, column 4.');
  await drag(board, [
    [4, 4],
    [4, 10],
  ]);
  await expect(news).toHaveText('Removed from row 4, column 4.');

  await page.getByLabel('Add a black king').tap();
  await page.touchscreen.tap(...(await centerOf(board, [8, 1])));
  await expect(fen).toHaveText('B:WK1:BK29');
  await page.touchscreen.tap(...(await centerOf(board, [1, 2])));
  await expect(news).toHaveText('There is already a checker at row 1, column 2.');

  await page.getByRole('button', { name: 'Starting position' }).press('Enter');
  await page.getByLabel('Remove a checker').press('Space');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('12\n');
  await expect(news).toHaveText('Removed from row 3, column 8.');
  await expect(board.locator('[part="piece"]')).toHaveCount(23);
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(fen).toHaveText('B:W:B');
  await expectAccessible(page);
});
