import { defineVariant, Game } from '../../../src/index.ts';
import { writePdn } from '../../../src/pdn/index.ts';
import { button, expectFen } from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { analyse, CLUB, field, importFile, openAnalysis, typeMove, visit } from './support.ts';

const engine = (page) => page.locator('.engine');
const explored = (page) => page.locator('.explorer tbody tr');
const SLOWLY = { timeout: 45_000 };

test('in an isolated page the engine has two threads, which stepping through a game keeps', async ({ page }) => {
  await page.route('/dist/app/', async (route) => {
    const response = await route.fetch();
    const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  const started = [];
  page.on('worker', (worker) => started.push(worker));
  await visit(page, 'analysis?variant=english');
  await expect(engine(page)).toContainText('Black to move · depth', SLOWLY);
  const atFirst = started.length;
  await typeMove(page, '11-15');
  await expect(engine(page)).toContainText('Red to move · depth', SLOWLY);
  expect([atFirst, started.length]).toEqual([2, 2]);
});

test('the tables’ results are shown as solved, with a warning where a move limit may draw', async ({ page }) => {
  await visit(page, 'analysis?variant=international&fen=W:WK47,K48,K49:BK5');
  await expect(engine(page)).toContainText('Solved: a draw with best play', SLOWLY);
  await expect(page.locator('.lines b').first()).toHaveText('=');
  await visit(page, 'analysis?variant=english&fen=B:WK28,K32:BK1,K2,K3');
  await expect(engine(page)).toContainText(/Solved: Black wins in at most \d+ moves/, SLOWLY);

  const variant = defineVariant('english', { moveLimits: [{ moves: 3, restartedBy: 'capture-or-man-move' }] });
  for (const [game, warnings] of [
    [new Game({ fen: 'W:WK29,K30:BK1' }), 0],
    [new Game({ fen: 'W:WK29,K30:BK1', variant }), 1],
  ]) {
    await analyse(page, writePdn(game));
    await expect(engine(page)).toContainText(/Solved: Red wins in \d+ moves/, SLOWLY);
    await expect(page.getByText('A move limit may draw the game')).toHaveCount(warnings);
  }
});

test('a small phone shows the warning beside the result', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, 'analysis?variant=russian&fen=W:WK5,K13,22:BK15');
  await expect(page.getByText('A move limit may draw the game')).toBeInViewport({ ratio: 0.99, ...SLOWLY });
});

test('analysis says so when a table does not load', async ({ page, context }) => {
  await context.route(/table-international-4/, (route) => route.abort());
  await visit(page, 'analysis?variant=international&fen=W:WK47,K48,K49:BK5');
  await expect(engine(page)).toContainText('data did not load', SLOWLY);
});

test('with an empty library the explorer shows the book and the openings’ names', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await visit(page, 'analysis?variant=english');
  await button(page, 'Explorer').click();
  await expect(explored(page)).toHaveCount(7);
  await expect(explored(page).filter({ hasText: '10-15' })).toHaveText(/[+-]?0\.\d\d\s*Kelso/);
  for (const part of [page.locator('checkers-board'), explored(page).nth(2)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  for (const move of ['11-15', '23-18']) await button(page, move).click();
  await expectFen(page.locator('checkers-board'), '11-15', '23-18');
  await expect(page.locator('.top-bar')).toContainText('Cross');

  await visit(page, 'library');
  await field(page, 'Exact, with explorer').check();
  await expect(explored(page)).toHaveCount(7);
  await importFile(page, 'club.pdn', CLUB, 5);
  // Three of the club's games, and the analysis above.
  await expect(explored(page).first()).toHaveText(/11-15\s*[+-]?0\.\d\d\s*4\s*50%\s*Old Faithful/);
  await expect(explored(page)).toHaveCount(7);
});

test('the book is shown where storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await openAnalysis(page);
  await button(page, 'Explorer').click();
  await expect(explored(page)).toHaveCount(7);
});
