import { readFileSync } from 'node:fs';
import { typeMove, visit } from '../study/support.ts';
import { APP, button, centerOf, drag } from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';

const prompt = (page) => page.locator('.prompt');
const link = (page, name) => page.getByRole('link', { name });
const boardOf = (page) => page.locator('.stage checkers-board');

test('a beginner does the first lesson, and finds it kept', async ({ page }) => {
  await visit(page, 'learn');
  await expect(link(page, 'Start the course')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Start the course').click();
  const board = boardOf(page);
  const play = async (...moves) => {
    await expect(prompt(page)).toHaveText('Move to a ringed square.');
    for (const [index, move] of moves.entries()) {
      if (index > 0) await expect(prompt(page)).toContainText('next move');
      await drag(board, move);
    }
    await expect(prompt(page)).toContainText('Solved');
  };
  await play([15, 19]);
  await button(page, 'Next').click();
  await play([11, 15], [15, 18], [18, 22]);
  await button(page, 'Next').click();
  await play([10, 15], [15, 19], [19, 24]);
  await expect(link(page, 'Lesson complete!')).toContainText('Next: Capturing');
  await expectAccessible(page);

  await page.goto(`${APP}#/learn`);
  await page.reload();
  await expect(page.locator('.up-next')).toContainText(/Capturing\s*1 of \d+ lessons done/);
  await expect(link(page, 'How a man moves').getByRole('img')).toHaveAccessibleName('Done without help');
  await link(page, 'Your progress').click();
  await expect(page.locator('main')).toContainText(/1 of \d+ lessons done/);
});

test('a wrong move is punished and explained, and a hint says why', async ({ page }) => {
  await visit(page, 'course/english/two-for-one?task=1');
  await expect(prompt(page)).toContainText('take more back');
  await typeMove(page, '3-8');
  await expect(prompt(page)).toContainText('This loses a piece');
  await button(page, 'Retry').click();
  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText('This gives one and takes two.');
  await visit(page, 'course/english/centre?task=1');
  await expect(prompt(page)).toHaveText('Move a man safely to a ringed square.');
  await typeMove(page, '9-13');
  await expect(prompt(page)).toHaveText('That is legal, but not the task. Move a man safely to a ringed square.');
  await visit(page, 'course/english/back-row?task=2');
  await expect(prompt(page)).toContainText('back row');
  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText('This keeps your back row closed.');
});

test('an ending says at once that the result is thrown away, and can then be won', async ({ page }) => {
  await visit(page, 'endings/english');
  await expect(link(page, 'The breeches')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'The breeches').click();
  await expect(prompt(page)).toHaveText('Hold the draw.');
  await typeMove(page, '17-21');
  await expect(prompt(page)).toContainText('The draw is thrown away.');
  await button(page, 'Retry').click();
  await typeMove(page, '17-14');
  await expect(prompt(page)).toContainText('Hold on for 11 more moves.');
  await typeMove(page, await boardOf(page).evaluate(({ moves: [{ from, to }] }) => `${from}x${to}`));
  await expect(prompt(page)).toContainText('The draw is secured.');
  await link(page, 'Endings').click();
  await expect(page.locator('main')).toContainText(/1 of \d+ endings done/);
  await link(page, 'Man against man').click();
  await expect(prompt(page)).toHaveText('Play on, and win.');
  await typeMove(page, '3-7');
  await expect(prompt(page)).toContainText('you win within 3 moves');
});

test('a round of squares hides the numbers, shows a miss, and its score goes into a backup', async ({ page }) => {
  await visit(page, 'squares/english');
  const board = boardOf(page);
  await expect(board).toHaveAttribute('coordinates', 'numbers');
  await button(page, 'Start').click();
  await expect(board).toHaveAttribute('coordinates', 'none');
  await expectAccessible(page);
  const click = async (square) => page.mouse.click(...(await centerOf(board, square)));
  for (let count = 0; count < 20; count++) {
    const asked = Number(/\d+/.exec(await prompt(page).innerText()));
    if (count === 0) {
      await click((asked % 32) + 1);
      await expect(prompt(page)).toContainText(`That was ${(asked % 32) + 1}.`);
    }
    await click(asked);
  }
  await expect(prompt(page)).toContainText('19 of 20 right');
  await expect(page.locator('.side')).toContainText('Best: 19 of 20');

  await visit(page, 'settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page
      .getByRole('button', { name: /back ?up/i })
      .first()
      .click(),
  ]);
  const backup = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(backup['square-scores']).toMatchObject([{ id: 'english/find/black', right: 19 }]);
});

test('an analysis is drilled a line at a time, until none is due', async ({ page }) => {
  await visit(page, 'openings/english');
  await button(page, 'Single Corner 11-15 22-18').click();
  await expect(page.locator('.top-bar')).toContainText('Single Corner');
  await typeMove(page, '15x22');
  await page.keyboard.press('Escape');
  for (let step = 0; step < 2; step++)
    await page
      .locator('checkers-stepper')
      .getByRole('button', { name: /previous|back/i })
      .click();
  await typeMove(page, '23-19');
  await typeMove(page, '8-11');
  await button(page, 'Export, print and more').click();
  await button(page, 'Drill as a repertoire').click();

  for (const answer of ['15x22', '8-11']) {
    await expect(prompt(page)).toHaveText('Find the move for Black.');
    await typeMove(page, '11-15');
    await expect(prompt(page)).toContainText('next move');
    if (answer === '8-11') {
      await typeMove(page, '9-13');
      await expect(prompt(page)).toContainText('not in your repertoire');
      await expect.poll(() => boardOf(page).evaluate(({ moves }) => moves.length)).toBeGreaterThan(0);
    }
    await typeMove(page, answer);
    await expect(prompt(page)).toContainText('Solved');
    await button(page, 'Next').click();
  }
  await expect(page.locator('main')).toContainText('every line that is due today');
  await visit(page, 'progress/english');
  await expect(link(page, 'Drill as Black')).toContainText('1 of 2 lines known, 0 due');
});

test('a three-move opening is chosen by name', async ({ page }) => {
  await visit(page, 'openings/english');
  await link(page, 'Three-move openings').click();
  await page.getByRole('radio', { name: 'Person', exact: true }).check();
  await page.getByRole('combobox', { name: 'First move' }).selectOption('11-15');
  await page.getByRole('combobox', { name: 'Reply' }).selectOption('22-17');
  await expect(page.locator('main')).toContainText('one of 4 three-move openings');
  await page.getByRole('combobox', { name: 'Third move' }).selectOption({ label: '15-19 · Dyke' });
  await button(page, 'Start game').click();
  await expect(page.locator('.top-bar')).toContainText('Dyke');
});
