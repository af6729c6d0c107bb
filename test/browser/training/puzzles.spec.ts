import { readFileSync } from 'node:fs';
import { choose, downloaded, visit } from '../study/support.ts';
import { button } from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { link, playLine, playWrongMove, prompt, shownPuzzle } from './support.ts';

const rating = (page) => page.locator('.figure b');

test('a solved puzzle raises the rating, a failed one lowers it, and Back finds each as it was left', async ({
  page,
}) => {
  await visit(page, 'puzzles');
  const first = await shownPuzzle(page);
  expect(Math.abs(first.rating - 800)).toBeLessThan(100);
  await playLine(page, first.solution);
  await expect(prompt(page)).toHaveText('Solved!');
  await expect(page.locator('.change')).toHaveText(/^\+\d+$/);
  const raised = Number(await rating(page).innerText());
  await expectAccessible(page);

  await button(page, 'Next').click();
  const second = await shownPuzzle(page);
  expect(second.rating).toBeGreaterThan(first.rating);
  await playWrongMove(page, second);
  await button(page, 'Hint').click();
  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText(`Hint: play ${second.solution[0]}.`);
  await playLine(page, second.solution.slice(0, 2));
  await page.reload();
  await expect(prompt(page)).toContainText('Find the next move');
  await playLine(page, second.solution.slice(2));
  await expect(prompt(page)).toHaveText('Solved, with help.');
  expect(Number(await rating(page).innerText())).toBeLessThan(raised);

  await page.goBack();
  await expect(prompt(page)).toHaveText('Solved!');
  await link(page, 'Your progress').click();
  await expect(page.getByText(/^2 of [\d,]+ solved, 1 without help$/)).toBeVisible();
  await expectAccessible(page);
});

test('copying a shown solution is not solving, after a reload or in another tab', async ({ page, context }) => {
  await visit(page, 'puzzles');
  const { solution } = await shownPuzzle(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await shownPuzzle(other);
  await button(page, 'Solution').click();
  await expect(prompt(page)).toHaveText('That was the solution.');
  await page.reload();
  await shownPuzzle(page);
  for (const tab of [page, other]) {
    await playLine(tab, solution);
    await expect(prompt(tab)).toHaveText('That is the solution that you were shown.');
  }
  await visit(page, 'progress');
  await expect(page.getByText(/^0 of [\d,]+ solved$/)).toBeVisible();
});

test('an address gives the variant and motif that it names, or says why not', async ({ page }) => {
  await visit(page, 'puzzles/canadian');
  await expect(page.getByText('Canadian draughts has no puzzles.')).toBeVisible();
  await link(page, 'Russian draughts').click();
  expect(await shownPuzzle(page, 'russian')).toBeDefined();
  await link(page, 'Practise a motif').click();
  await expect(link(page, 'King trap')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'King trap').click();
  expect((await shownPuzzle(page, 'russian')).motifs).toContain('king-trap');
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption('Much harder');
  await expect.poll(async () => (await shownPuzzle(page, 'russian')).rating).toBeGreaterThan(1450);
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/motif=king-trap&difficulty=hardest&id=/);
  await button(page, 'Print a sheet of puzzles').click();
  await expect(page.locator('.solutions li')).toHaveCount(12);
  await visit(page, 'puzzles/english?id=nothing');
  await expect(page.getByText('There is no such puzzle')).toBeVisible();
});

test('a failed daily puzzle comes back in revision, and a backup carries all of it', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.clock.setFixedTime('2027-03-01T12:00');
  await visit(page, 'daily/english');
  const daily = await shownPuzzle(page);
  await playWrongMove(page, daily);
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await visit(page, 'revision');
  await expect(page.getByText('More is due tomorrow')).toBeVisible();

  await page.clock.setFixedTime('2027-03-02T09:00');
  await visit(page, 'daily/english');
  expect(await shownPuzzle(page)).not.toEqual(daily);
  await link(page, 'Menu').click();
  await link(page, 'Your progress 1 position to revise today').click();
  await link(page, 'Revision 1 position to revise today').click();
  expect(await shownPuzzle(page)).toEqual(daily);
  await playLine(page, daily.solution);
  await expect(page.getByText(/This comes back in \d+ days/)).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByRole('heading', { name: 'Nothing left to revise today' })).toBeVisible();

  await visit(page, 'progress');
  await expect(page.getByText('2 days in a row')).toBeVisible();
  await expect(rating(page)).toBeVisible();
  const shown = await page.locator('main').innerText();
  await visit(page, 'settings');
  const backup = await downloaded(page, 'Back up to a file');
  const device = await browser.newPage({ baseURL });
  await device.clock.setFixedTime('2027-03-02T10:00');
  await visit(device, 'settings');
  await choose(device, 'backup.json', backup);
  await expect(device.locator('.news')).toContainText(/restored/i);
  await visit(device, 'progress');
  await expect(device.locator('main')).toHaveText(shown, { useInnerText: true });
  await device.close();
});

test('stored training of version 1 opens whole', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-02T12:00Z');
  await visit(page, 'settings');
  const sample = (name) => JSON.parse(readFileSync(`test/data/stored/${name}-1.json`, 'utf8'));
  await choose(
    page,
    'backup.json',
    JSON.stringify({ games: [], ...sample('training'), 'square-scores': sample('square-scores') }),
  );
  await expect(page.locator('.news')).toContainText(/restored/i);
  await visit(page, 'progress');
  await expect(rating(page)).toHaveText('753');
  await expect(link(page, 'Square names')).toContainText('Best: 19 of 20 in 41.3 s');
  await link(page, '2 positions to revise today').click();
  await expect(prompt(page)).toHaveText('Find a better move for Black than 11-15.');
  await button(page, 'Next').click();
  // The sample's puzzle is in no set, so its card is put off.
  await expect(page.getByText('1 position to revise today')).toBeVisible();
});
