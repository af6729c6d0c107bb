import { readFileSync } from 'node:fs';
import { button, drag, expectFen } from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { analyse, exported, field, openAnalysis, typeMove, visit } from './support.ts';

const INTRODUCTION = 'Centre first.\nWhich man is <b>best</b> & why?';
const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

async function share(page, ...labels) {
  await button(page, 'Export, print and more').click();
  await button(page, 'Share').click();
  const values = await Promise.all(labels.map((label) => page.getByRole('textbox', { name: label }).inputValue()));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  return values;
}

/** A plain page that holds nothing but what was pasted into it. */
async function blogWith(context, pasted) {
  const blog = await context.newPage();
  const body = `<!doctype html><html lang="en"><title>Club news</title><main><h1>Club news</h1>${pasted}</main>`;
  await blog.route('/blog', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body }));
  await blog.goto('/blog');
  return blog;
}

test('a coach writes a lesson, exports it, has it solved in a plain page, and prints it', async ({ page, context }) => {
  test.slow();
  const board = page.locator('checkers-board');
  const comment = (text) => page.getByLabel(/^Comment on/).fill(text);

  await test.step('write', async () => {
    await openAnalysis(page);
    await drag(board, [11, 15]);
    await drag(board, [22, 18]);
    await comment('An exchange.');
    await drag(board, [15, 22]);
    await comment('Well done.');
    for (let ply = 0; ply < 3; ply++) await button(page, 'Previous move').click();
    await drag(board, [9, 13]);
    await comment('The edge is weak.');
    await button(page, 'Previous move').click();
    await comment(INTRODUCTION);
    await button(page, 'Draw').click();
    await drag(board, [11, 18]);
    await button(page, 'Tags').click();
    await field(page, 'Event').fill('The centre');
  });

  await test.step('export', async () => {
    expect((await exported(page)).replace(/\s+/g, ' ')).toContain(
      '[%cal G1118]} 1. 11-15 (1. 9-13 {The edge is weak.}) 1... 22-18 {An exchange.} 2. 15x22 {Well done.} *',
    );
  });

  await test.step('solve through the tag', async () => {
    const [tag] = await share(page, 'HTML for a blog');
    const published = `https://cdn.jsdelivr.net/npm/crownhead@${version.split('.')[0]}/`;
    expect(tag).toContain(published);
    const blog = await blogWith(context, tag.replace(published, '/'));
    const [its, comments] = [blog.locator('checkers-board'), blog.locator('.comment')];
    await expect(comments).toHaveText([INTRODUCTION]);
    await expect(its.locator('[part=arrow]')).toHaveCount(1);
    await drag(its, [9, 13]);
    await expect(comments).toHaveText(['The edge is weak.']);
    await button(blog, 'Retry').click();
    await drag(its, [11, 15]);
    await expect(comments).toHaveText(['An exchange.']);
    await drag(its, [15, 22]);
    await expect(blog.locator('[part=prompt]')).toContainText('Solved');
    await blog.close();
  });

  await test.step('print', async () => {
    await button(page, 'Export, print and more').click();
    await button(page, 'Print').click();
    const paper = page.locator('.paper');
    await expect(paper).toContainText(/\(1\.\s9-13 The edge is weak\.\)/);
    expect(await paper.innerText()).toContain(INTRODUCTION);
    await expect(paper).not.toContainText('%cal');
    await expect(paper.getByRole('img').first()).toHaveAccessibleName(/arrow from 11 to 18/i);
    const pdf = (await page.pdf()).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    await expect(page).toHaveTitle(/^The centre/);
  });
});

test('a lesson from a chosen move is solved through its link, and in an iframe', async ({ page, context }) => {
  await analyse(page, '[GameType "21"] 1. 11-15 22-18 {Now take.} 2. 15x22 25x18 3. 8-11 *');
  await button(page, '22-18').click();
  const [link, iframe] = await share(page, 'Link for a pupil', 'HTML as an iframe');
  const pupil = await context.newPage();
  await pupil.goto(link);
  const framed = (await blogWith(context, iframe)).frameLocator('iframe');
  for (const place of [pupil, framed]) {
    const board = place.locator('checkers-board');
    await expect(place.getByText('Now take.')).toBeVisible();
    await expect(board).toBeInViewport({ ratio: 0.99 });
    await drag(board, [15, 22]);
    await expectFen(board, '11-15', '22-18', '15x22', '25x18');
    await drag(board, [8, 11]);
    await expect(place.locator('.prompt')).toHaveText('Solved!');
  }
});

test('the coach tries a lesson, and Back leads to the analysis as it was', async ({ page }) => {
  await analyse(page, '[GameType "21"] 1. 11-15 22-18 2. 15x22 *');
  await button(page, '11-15').click();
  await button(page, 'Play as a lesson').click();
  await expect(page.locator('.prompt')).toHaveText('Find the move for Red.');
  await typeMove(page, '22-18');
  await expect(page.locator('.prompt')).toContainText('Solved');
  await page.goBack();
  await expectFen(page.locator('analysis-screen checkers-board'), '11-15');
});

test('a printed game has its facts, its signs and whole brackets, and names whose scores it gives', async ({
  page,
}) => {
  const tags = '[Black "Ann"] [White "Bo"] [Round "3"] [Date "2024.03.09"] [Annotator "Coach"] [GameType "21"]';
  await analyse(page, `${tags} 1. 11-15 $14 23-19 2. 8-11 (2. 9-14 22-17 (2... 27-23)) 22-17 {[%eval 0.1]} *`);
  await visit(page, 'print');
  await expect(page.locator('.facts')).toHaveText(
    /Round 3 · March 9, 2024 · .* · Notes by Coach · Scores .* for White/,
  );
  await expect(page.locator('.paper .main').first()).toHaveText(/11-15\s\+=/);
  await expect(page.locator('figcaption')).toHaveText([/After 2…\s22-17/]);
  await expect(page.locator('.paper .variation')).toHaveText([/^\(2\.\s9-14$/, /^22-17$/, /^\(2…\s27-23\)\)$/]);
  await expect(page).toHaveTitle(/^Ann – Bo/);
});

test('a lesson from a chosen move is a handout with its introduction, and its link has no scores', async ({ page }) => {
  const moves = '1. 11-15 22-18 {Now take. [%csl R18] [%eval 0.1]} 2. 15x22 {Good. [%eval 0.2]} *';
  await analyse(page, `[Event "The exchange"] [GameType "21"] ${moves}`);
  await button(page, '22-18').click();
  const [tag] = await share(page, 'HTML for a blog');
  expect(tag.replace(/\s+/g, ' ')).toContain('{Now take. [%csl R18]} 1. 15x22 {Good.} *');
  await visit(page, 'print');
  await page.getByRole('radio', { name: 'Problems' }).check();
  await expect(page.locator('.paper h2')).toHaveText(['The exchange', 'Solutions']);
  await expect(page.locator('.problem-grid figcaption')).toHaveText(/Black to move\s+Now take\./);
  await expect(page.locator('.solutions li')).toHaveText(/^No\. 1\s+1\.\s15x22 Good\.\s*$/);
});

test('Share says when its links lead to this computer alone', async ({ page }) => {
  await analyse(page, '[GameType "21"] 1. 11-15 *');
  await button(page, 'Export, print and more').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('its links open nowhere else');
});
