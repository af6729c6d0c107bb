import { expect, expectAccessible, test } from '../../test/browser/examples/test.ts';

test('one script tag gives a game against the computer and a viewer, from the built files alone', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto('/examples/plain-html/');
  await expect(page.locator('script')).toHaveCount(1);

  const game = page.locator('checkers-game');
  await game.getByRole('button', { name: 'New Game' }).press('Shift+Tab');
  await page.keyboard.type('11-15\n');
  await expect(game.locator('[part~="move"]')).toHaveText(['11-15', /^2\d-\d\d$/]);

  const viewer = page.locator('checkers-viewer');
  await viewer.getByRole('button', { name: '26x17' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(viewer.locator('[part~="current"]')).toHaveText('15x22');
  await viewer.getByRole('combobox').selectOption('2. Old Fourteenth');
  await expect(viewer.getByText('Black develops the single corner.').first()).toBeVisible();

  expect(scripts.filter((url) => !url.includes('/dist/browser/') && !url.startsWith('blob:'))).toEqual([]);
  await expectAccessible(page);
});
