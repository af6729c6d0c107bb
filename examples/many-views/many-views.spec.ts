import { expect, expectAccessible, test } from '../../test/browser/examples/test.ts';
import { drag } from '../../test/browser/support/play.ts';

test('views come and go in mid-game, stay in step, and leave no listener behind', async ({ page }) => {
  await page.goto('/examples/many-views/');
  const boards = page.locator('checkers-game-board');
  const add = async (name) => {
    await page.getByRole('combobox').selectOption(name);
    await page.getByRole('button', { name: 'Add view' }).press('Enter');
  };
  const text = await page.locator('pre').textContent();
  await drag(boards.first(), [11, 15]);
  await expect(page.locator('pre')).not.toHaveText(text);

  await add('Board');
  await drag(boards.nth(2), [22, 18]);
  await expect(page.locator('[part~="move"]')).toHaveText(['11-15', '22-18']);
  const fens = await boards.evaluateAll((all) => all.map(({ board }) => board.fen));
  expect(fens).toEqual(Array(3).fill('B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15'));
  await expectAccessible(page);

  const remove = page.getByRole('button', { name: 'Remove' });
  while ((await remove.count()) > 0) await remove.first().press('Enter');
  await expect(page.locator('output')).toHaveText('Listeners on the game: 0');
  await add('Moves');
  await expect(page.locator('[part~="move"]')).toHaveText(['11-15', '22-18']);
  await expect(page.locator('output')).toHaveText('Listeners on the game: 1');
});
