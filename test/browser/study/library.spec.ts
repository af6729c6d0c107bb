import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../scripts/run.ts';
import { button, centerOf, drag, expectFen, expectStored, setUpGame, useTool } from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import {
  CLUB,
  choose,
  expectPlayed,
  field,
  importFile,
  openAnalysis,
  PROBLEMS,
  rows,
  typeMove,
  visit,
} from './support.ts';

test('games are searched, and deleting them can be undone', async ({ page }) => {
  await visit(page, 'library');
  await importFile(page, 'club.pdn', CLUB, 5);
  await field(page, 'Player').fill('anil, SENORA');
  await expect(rows(page)).toHaveText([/Señora/]);
  await field(page, 'Player').fill('third');
  await field(page, 'Event or date').fill('spring');
  await expect(rows(page)).toHaveCount(2);
  await field(page, 'Result').selectOption('draw');
  await expect(rows(page)).toHaveText([/Fourth Board – Third Board/]);
  await field(page, 'Player').fill('nobody');
  await button(page, 'Clear the search').click();

  await field(page, 'Pattern').check();
  const board = page.locator('checkers-board');
  await board.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await centerOf(board, 13)));
  await expect(rows(page)).toHaveCount(3);
  await field(page, 'FEN').fill('B:W14:B');
  await expect(rows(page)).toHaveCount(0);
  await field(page, 'Also with colours reversed').check();
  await expect(rows(page)).toHaveText([/Third Board – Fourth Board/]);

  await rows(page).getByRole('checkbox').check();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveCount(1);
});

test('unticking one game after selecting all keeps those that are not yet listed', async ({ page }) => {
  const games = Array.from({ length: 40 }, (_, at) => `[Event "Round ${at}"] 1. 11-15 *`);
  await visit(page, 'library');
  await importFile(page, 'many.pdn', games.join('\n'), 40);
  await expect(rows(page)).toHaveCount(30);
  await page.locator('.found-top').getByRole('checkbox').check();
  await rows(page).nth(2).getByRole('checkbox').uncheck();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveText([/Round 2\D/]);
});

test('a row that is used while the list is being made again still means its own game', async ({ page }) => {
  const played = ['9-13', '10-14', '11-15', '12-16'];
  const board = await setUpGame(page, 'Person');
  for (const [at, move] of played.entries()) {
    await drag(board, move.split('-').map(Number));
    await expectStored(page, ...played.slice(0, at + 1));
    await useTool(page, 'Start again');
    await expectFen(board);
  }
  await visit(page, 'library');
  await expect(rows(page)).toHaveCount(4);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    // The next search is never answered, so the old rows stay.
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.path?.includes('find')) document.body.dataset.isSearching = '';
      else postMessage.call(this, message, transfer);
    };
  });
  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Delete').click();
  await page.locator('[data-is-searching]').waitFor();
  await rows(page).nth(2).getByRole('checkbox').check();
  await button(page, 'Delete').click();
  await expectStored(page, '', '9-13', '11-15');
});

test('moves made on the explorer’s board are played, by touches or by dragging', async ({ page }) => {
  const board = page.locator('checkers-board');
  await visit(page, 'library');
  await importFile(page, 'club.pdn', CLUB, 5);
  await field(page, 'Exact, with explorer').check();
  await board.scrollIntoViewIfNeeded();
  for (const square of [11, 15]) await page.mouse.click(...(await centerOf(board, square)));
  await expectFen(board, '11-15');
  await drag(board, [22, 18]);
  await expectPlayed(page, '15x22 1');
  await button(page, 'Take back').click();
  await expectFen(board, '11-15');
});

test('a second press of Delete in the library does not spoil Undo', async ({ page }) => {
  await openAnalysis(page);
  await typeMove(page, '11-15');
  await visit(page, 'library');
  await rows(page).getByRole('checkbox').check();
  // In the page, since two presses from here could be far apart on a busy machine.
  const isSpent = await button(page, 'Delete').evaluate(async (element) => {
    element.click();
    await element.closest('library-screen').updateComplete;
    return element.disabled;
  });
  expect(isSpent).toBe(true);
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveCount(1);
});

test('a file that is not PDN, or a cancelled import, adds nothing', async ({ page }) => {
  await visit(page, 'library');
  await choose(page, 'letter.txt', 'Dear all, the club meets on Friday.');
  await expect(page.locator('.reports')).toContainText(/letter.txt could not be imported: this is not PDN/);
  await choose(page, 'long.pdn', CLUB.repeat(10_000));
  await expect(page.locator('.reports')).toContainText(/Reading long.pdn: [1-9]/);
  await button(page, 'Cancel').click();
  await expect(page.locator('.reports')).toContainText('was cancelled. Nothing was added.');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
});

test('a dropped collection is imported offline, practised, and printed with its solutions apart', async ({ page }) => {
  await page.context().setOffline(true);
  await page.goto(`${pathToFileURL(`${ROOT}/dist/crownhead.html`)}#/menu`);
  const dataTransfer = await page.evaluateHandle((pdn) => {
    const data = new DataTransfer();
    data.items.add(new File([pdn], 'shots.pdn'));
    return data;
  }, PROBLEMS);
  await page.getByRole('navigation').dispatchEvent('drop', { dataTransfer });
  await expect(rows(page)).toHaveCount(2);
  await field(page, 'Collection').selectOption({ label: 'shots (2)' });
  await page.getByRole('link', { name: 'Practise' }).click();
  await button(page, 'Next').click();
  // The first problem has the same prompt.
  await expect(page.getByText('Problem 2 of 2')).toBeVisible();
  await expect(page.locator('.prompt')).toHaveText('Play Black and win.');
  await typeMove(page, '22x29');
  await expect(page.locator('.prompt')).toHaveText('Solved! The win is secured.');
  await expect(page.getByText('Problem 2 of 2 · solved')).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  await field(page, 'Select all that were found').check();
  await button(page, 'Print').click();
  await expect(page.locator('figcaption')).toHaveText([/Black to move and win/, /White to move, Black wins/]);
  await button(page, 'Let the engine add missing solutions').click();
  await expect(page.locator('.solutions li')).toHaveText([/14x23/, /29-25.*22x29/]);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
