import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../../scripts/run.ts';
import { defineVariant, Position, seededRandom, variants } from '../../../src/index.ts';
import {
  APP,
  button,
  centerOf,
  cueOf,
  drag,
  expectFen,
  fenOf,
  fromFen,
  openApp,
  resultOf,
  setUpGame,
  useTool,
} from '../support/play.ts';
import { expect, expectAccessible, test } from '../support/test.ts';

test('a person drags a whole game against the computer, and takes the rematch', async ({ page }) => {
  test.slow();
  const board = await openApp(page);
  await expect(board).toHaveAttribute('orientation', 'black');
  const random = seededRandom(3);
  for (;;) {
    await expect(cueOf(page).getByText('Black Turn').or(page.locator('game-over'))).toBeVisible();
    if (await page.locator('game-over').isVisible()) break;
    const position = Position.fromFen(await fenOf(board));
    const move = position.moves()[Math.floor(random() * position.moves().length)];
    await drag(board, [move.from, ...move.path]);
    expect(await fenOf(board)).not.toBe(position.fen);
  }
  await expect(page).toHaveURL(/#\/over$/);
  await expect(page.locator('game-over')).toContainText(/has no|too often|Too many/);
  await expect(page.locator('game-over')).toContainText(/Your accuracy\s*\d+%/, { timeout: 60_000 });
  await expectAccessible(page);

  await button(page, 'Rematch').click();
  await expect(board).toHaveAttribute('orientation', 'white');
  await expect(cueOf(page)).toHaveText('Red Turn');
});

for (const size of [4, 7, 8, 16, 64]) {
  test(`?size=${size} is a casual game for two, 400 px wide`, async ({ page }) => {
    const variant = defineVariant('casual', { size });
    const start = Position.start(variant);
    const board = await openApp(page, `?size=${size}`);
    const arrow = board.locator('[part=arrow]');
    expect(await board.boundingBox()).toMatchObject({ width: 400, height: 400 });
    await expect(board.locator('[part~=piece]')).toHaveCount(start.pieces.size);
    await expect(cueOf(page)).toHaveText('Black Turn');
    await expect(cueOf(page)).toHaveCSS('background-color', 'rgb(28, 27, 26)');
    expect((await cueOf(page).boundingBox()).y).toBeLessThan((await button(page, 'Undo').boundingBox()).y);

    const [move] = start.moves();
    await drag(board, [move.from, move.to], variant);
    await expect(cueOf(page)).toHaveText('Red Turn');
    await expect(cueOf(page)).toHaveCSS('background-color', 'rgb(198, 40, 40)');
    expect(await fenOf(board)).toBe(start.play(move).fen);
    const box = await arrow.boundingBox();
    const ends = [await centerOf(board, move.from, variant), await centerOf(board, move.to, variant)];
    const slack = 400 / size / 5;
    expect(Math.abs(box.x + box.width / 2 - (ends[0][0] + ends[1][0]) / 2)).toBeLessThan(slack);
    expect(Math.abs(box.y + box.height / 2 - (ends[0][1] + ends[1][1]) / 2)).toBeLessThan(slack);

    await button(page, 'Auto Move').click();
    await expect(cueOf(page)).toHaveText('Black Turn');
    await expect(arrow).toHaveCount(1);
    const afterTwo = await fenOf(board);
    await button(page, 'Undo').click();
    expect(await fenOf(board)).toBe(start.play(move).fen);
    await expect(arrow).toHaveCount(0);
    await button(page, 'Redo').click();
    expect(await fenOf(board)).toBe(afterTwo);
    await button(page, 'New Game').click();
    expect(await fenOf(board)).toBe(start.fen);
    await expect(button(page, 'Redo')).toBeDisabled();
  });
}

test('any other size gives a message and 8x8, and a narrow screen a smaller board', async ({ page }) => {
  for (const size of ['3', '65', '8.5', 'abc', '', '1e1']) {
    await expect(await openApp(page, `?size=${size}`)).toHaveJSProperty('size', 8);
    await expect(page.getByText('The size must be a whole number from 4 to 64')).toBeVisible();
  }
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.locator('checkers-board').boundingBox()).width).toBe(320);
});

test('the board and main controls fit every window, and can be touched', async ({ page }) => {
  const board = await openApp(page);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [390, 844],
    [844, 390],
    [768, 1024],
    [700, 640],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [board, cueOf(page), button(page, 'Redo'), button(page, 'More')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await board.boundingBox()).width).toBeGreaterThan(Math.min(width, height) / 2);
    for (const control of await page.locator('button:visible, a:visible').all()) {
      const box = await control.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  }
});

for (const name of ['Undo', 'Start again']) {
  test(`${name} during the computer's turn cancels its move`, async ({ page }) => {
    const board = await setUpGame(page, 'Computer', () => page.getByLabel('Level').selectOption('8'));
    const worker = page.waitForEvent('worker');
    await drag(board, [11, 15]);
    await worker;
    await useTool(page, name);
    await page.waitForTimeout(2000);
    await expectFen(board);
  });
}

test('a refused move names its rule, marks the piece, and leads to the switch and the rule', async ({ page }) => {
  const board = await setUpGame(page, 'Person', fromFen(page, 'B:W18,32:B1,14'));
  await drag(board, [1, 5]);
  await expect(page.getByText('A capture is compulsory: if you can jump, you must. Play 14x23.')).toBeVisible();
  await expect(board.locator('[part~=must-capture]')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See the rule' }).click();
  await expect(page.getByRole('heading', { name: 'Capturing', exact: true })).toBeInViewport();

  await page.goBack();
  await expect(cueOf(page)).toBeVisible();
  await drag(board, [1, 5]);
  await page.getByRole('button', { name: /Jumps are compulsory/ }).click();
  await expect(page.getByRole('heading', { name: 'English checkers, house rules' })).toBeVisible();
  await drag(board, [1, 5]);
  await expect(board).toHaveJSProperty('fen', 'W:W18,32:B5,14');
});

test('every variant can be set up and played', async ({ page }) => {
  for (const variant of Object.values(variants)) {
    const board = await setUpGame(page, 'Person', () => page.getByLabel('Variant').selectOption(variant.name));
    const start = Position.start(variant);
    const [move] = start.moves();
    await drag(board, [move.from, move.to], variant);
    await expect(board).toHaveJSProperty('fen', start.play(move).fen);
  }
});

test('hint, flip, stepping, a declined draw and resigning', async ({ page }) => {
  const board = await setUpGame(page, 'Computer', fromFen(page, 'B:W21,22,23,24,25,26:B1,2'));
  await button(page, 'Hint').click();
  await expect(board.locator('[part=arrow]')).toHaveCount(1);
  await page.keyboard.press('v');
  await expect(board).toHaveAttribute('orientation', 'white');
  await drag(board, [1, 5]);
  await expect(page.locator('checkers-moves button')).toHaveCount(2);
  await button(page, '1-5').click();
  await page.keyboard.press('ArrowLeft');
  await expect(board).toHaveJSProperty('fen', 'B:W21,22,23,24,25,26:B1,2');

  await useTool(page, 'Offer draw');
  await expect(page.getByText('The computer declines')).toBeVisible();
  await useTool(page, 'Resign');
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Resign' });
  await expect(confirm).toBeVisible();
  await expectAccessible(page);
  await confirm.click();
  await expect(resultOf(page)).toHaveText('You lost');
  await expect(page.getByText('Black resigned.', { exact: true })).toBeVisible();
});

test('a computer that stands worse takes a draw, and a near draw is counted down', async ({ page }) => {
  await setUpGame(page, 'Computer', async () => {
    await page.getByLabel('Variant').selectOption('international');
    await fromFen(page, 'W:WK47,K48,50:BK2')();
  });
  await expect(page.getByText('Drawn in 16 moves')).toBeVisible();
  await useTool(page, 'Offer draw');
  await expect(resultOf(page)).toHaveText('Draw');
});

test('another game withdraws a draw offer that the computer has yet to answer', async ({ page }) => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-source-*.js', (route) => held.then(() => route.continue()));
  await setUpGame(page, 'Computer', async () => {
    await page.getByRole('radio', { name: 'An opening' }).check();
    await page.getByRole('radio', { name: 'Red' }).last().check();
  });
  const first = await page.evaluateHandle(() => document.querySelector('crownhead-app').app.currentGame.game);
  const asked = page.waitForRequest('**/worker-source-*.js');
  await useTool(page, 'Offer draw');
  await asked;
  await useTool(page, 'Start again');
  await page.waitForFunction((game) => document.querySelector('crownhead-app').app.currentGame.game !== game, first);
  const worker = page.waitForEvent('worker');
  release();
  await (await worker).waitForEvent('close');
  await expect(cueOf(page)).toHaveText('Red Turn');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('two computers play from a random opening, and stop with the screen', async ({ page }) => {
  await setUpGame(page, 'Two computers', () => page.getByRole('radio', { name: 'An opening' }).check());
  await expect(page.locator('checkers-moves button').nth(5)).toBeVisible();
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a clock runs, stops for a pause, and falls even while timers sleep', async ({ page }) => {
  await page.clock.install();
  const board = await setUpGame(page, 'Person', async () => {
    await page.getByRole('radio', { name: 'Sudden death' }).check();
    await page.getByLabel('Minutes each').selectOption('5');
  });
  const red = page.getByRole('timer', { name: 'Time left for Red' });
  await drag(board, [11, 15]);
  await page.clock.fastForward('01:30');
  await expect(red).toHaveText(/^3:/);
  await button(page, 'Pause').click();
  await expect(page.getByText('The game is paused')).toBeVisible();
  await page.clock.fastForward('10:00');
  await page.goBack();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(red).toHaveText(/^3:/);
  await page.clock.fastForward('04:00');
  await expect(page.getByText('Red ran out of time.', { exact: true })).toBeVisible();
});

test('pausing and resuming leaves no dead steps for Back', async ({ page }) => {
  await setUpGame(page, 'Person');
  for (const name of ['Pause', 'Resume', 'Pause', 'Resume']) await button(page, name).click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Start game')).toBeVisible();
});

test('Back works after leaving a ?size=n game for another', async ({ page }) => {
  await openApp(page, '?size=6');
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: /New game/ }).click();
  await button(page, 'Start game').click();
  await expect(cueOf(page)).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Start game')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: /Saved games/ })).toBeVisible();
  await expect(page).not.toHaveURL(/size/);
});

test('from an earlier move, one button leads back to where play stands', async ({ page }) => {
  const board = await setUpGame(page, 'Person');
  await drag(board, [11, 15]);
  await drag(board, [24, 20]);
  await button(page, '11-15').click();
  await drag(board, [22, 18]);
  await expectFen(board, '11-15');
  await button(page, 'Last move').click();
  await expectFen(board, '11-15', '24-20');
  await expect(button(page, 'Hint')).toBeEnabled();
});

test('a premove is played when the turn comes', async ({ page }) => {
  await page.goto(`${APP}#/settings`);
  await page.getByRole('switch', { name: 'Premoves' }).check();
  await page.clock.install();
  const board = await setUpGame(page, 'Computer', fromFen(page, 'B:W32:B1,4'));
  await page.clock.pauseAt(Date.now() + 60_000);
  await drag(board, [1, 5]);
  await drag(board, [4, 8]);
  await expect(board).toHaveJSProperty('fen', 'W:W32:B4,5');
  await page.clock.resume();
  await expect(button(page, '4-8')).toBeVisible();
});

test('the first board needs at most 60 kB of gzipped script', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await openApp(page);
  await page.waitForLoadState('networkidle');
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
});

test('the single file plays from disk with the network off', async ({ page, context }) => {
  const asked = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await context.setOffline(true);
  const file = pathToFileURL(`${ROOT}/dist/crownhead.html`).href;
  await page.goto(file);
  await drag(page.locator('checkers-board'), [11, 15]);
  await expect(page.locator('checkers-moves button')).toHaveCount(2);
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByRole('heading', { name: 'Crowning' })).toBeVisible();
  expect(asked).toEqual([file]);
});
