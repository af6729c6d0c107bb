import { expect, expectAccessible, test } from '../../test/browser/examples/test.ts';
import { drag } from '../../test/browser/support/play.ts';

test('a move is played, the computer replies, and a new game starts', async ({ page }) => {
  await page.goto('/examples/react/');
  const board = page.locator('checkers-board');
  const moves = page.getByRole('listitem');
  await drag(board, [11, 19]);
  await expect(page.getByRole('alert')).toContainText('the piece on 11 cannot go that way');
  await drag(board, [11, 15]);
  await expect(moves).toHaveText(['11-15', /^2\d-\d\d$/]);
  await expect(page.getByRole('alert')).toBeEmpty();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'New game' }).press('Enter');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('9-14\n');
  await expect(moves).toHaveText(['9-14', /^2\d-\d\d$/]);
  expect(await board.evaluate(({ fen }) => fen)).toMatch(/^B:.*,8,10,11,12,14$/);
});
