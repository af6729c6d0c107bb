// What needs Chromium's own protocol or Playwright: touch, pen, emulated media, axe and watching requests.
import { Position } from 'crownhead';
import { expect, expectAccessible, test } from '../support/test.ts';
import { BoardPage } from './board-page.ts';

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 420, height: 640 } });

  async function open(page, origin) {
    const board = await BoardPage.open(page, origin);
    await board.mount({ fen: 'start', legal: true });
    await board.run(() => document.body.style.setProperty('height', '3000px'));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    // Touch areas reach the compositor with the next frame.
    await board.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return { board, session, touch, pointOf: await board.locator() };
  }

  test('a movable piece never scrolls the page, and anywhere else does', async ({ page, origin }) => {
    const { board, touch, pointOf } = await open(page, origin);
    const swipeUp = async ([x, y]) => {
      await touch('touchStart', [x, y]);
      for (const rise of [20, 50, 90]) await touch('touchMove', [x, y - rise]);
      await touch('touchEnd');
    };
    await swipeUp(pointOf(11));
    expect(await board.events).toMatchObject([{ type: 'illegal', from: 11 }]);
    expect(await board.run(() => scrollY)).toBe(0);
    await swipeUp(pointOf(22));
    await expect.poll(() => board.run(() => scrollY)).toBeGreaterThan(0);
    expect(await board.events).toEqual([]);
  });

  test('a cancelled touch puts the piece back, and a second finger is ignored', async ({ page, origin }) => {
    const { board, touch, pointOf } = await open(page, origin);
    await touch('touchStart', pointOf(11));
    await touch('touchMove', pointOf(15));
    await touch('touchCancel');
    await board.expectPosition(Position.start().fen);
    await touch('touchStart', pointOf(11));
    await touch('touchStart', pointOf(11), pointOf(9));
    await touch('touchMove', pointOf(16), pointOf(13));
    await touch('touchEnd');
    await board.expectPosition(Position.start().play('11-16').fen);
  });

  test('two taps or a pen make a move', async ({ page, origin }) => {
    const { board, session, pointOf } = await open(page, origin);
    for (const square of [11, 15]) await page.touchscreen.tap(...pointOf(square));
    await board.run(() => Object.assign(board, { moves: [{ from: 22, to: 17 }] }) && null);
    for (const [type, square] of Object.entries({ mousePressed: 22, mouseMoved: 17, mouseReleased: 17 })) {
      const [x, y] = pointOf(square);
      await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', pointerType: 'pen' });
    }
    await board.expectPosition(Position.start().play('11-15').play('22-17').fen);
  });
});

test('a whole game is typed through one tab stop, and axe finds nothing', async ({ page, origin }) => {
  const board = await BoardPage.open(page, origin);
  await board.mount({ variant: 'english', size: 4, fen: 'start', coordinates: 'numbers' });
  await expectAccessible(page);
  await board.run(() => {
    window.game = new Game({ variant: defineVariant('english', { size: 4 }) });
    board.moves = game.moves();
    board.addEventListener('move', ({ detail }) => {
      game.play(detail.move);
      board.fen = game.position.fen;
      board.moves = game.moves();
      if (game.outcome) board.announce('The end');
    });
    box.append(Object.assign(document.createElement('button'), { textContent: 'Next' }));
  });
  await board.press('Tab', 'Enter');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName('1, Black man');
  await expectAccessible(page);
  while (await board.run(() => !game.outcome)) {
    await page.keyboard.type(`${await board.run(() => game.position.notate(game.moves()[0]))}\n`);
  }
  expect(await board.speech).toBe('The end');
  await board.press('Tab');
  await expect(page.getByRole('button')).toBeFocused();
});

test('reduced motion, forced colours, themes and variables are respected', async ({ page, origin }) => {
  const board = await BoardPage.open(page, origin);
  await board.mount({ fen: 'B:W32:B1', animation: 'slow' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const animations = await board.run(() => {
    board.move({ from: 1, to: 5 });
    return board.shadowRoot.getAnimations().length;
  });
  expect(animations).toBe(0);
  const colors = (part) => board.run((part) => parts(part).map((each) => getComputedStyle(each).backgroundColor), part);
  const seen = new Set();
  for (const theme of ['wood', 'club', 'ocean', 'slate', 'night']) {
    await board.run((theme) => board.setAttribute('theme', theme), theme);
    seen.add((await colors('board'))[0]);
  }
  expect(seen.size).toBe(5);
  await board.run(() => box.style.setProperty('--checkers-red', 'rgb(1, 2, 3)'));
  expect(await colors('piece')).toContain('rgb(1, 2, 3)');
  await page.emulateMedia({ forcedColors: 'active' });
  expect((await colors('piece')).sort()).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
});

test('early properties and attributes in any order are kept, and a second import is harmless', async ({ page }) => {
  await page.goto('/test/browser/board/blank.html');
  await page.setContent('<checkers-board fen="W:W50:B1" variant="international"></checkers-board><checkers-board>');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => requests.push(message.text()));
  const state = await page.evaluate(async () => {
    const [written, early] = document.querySelectorAll('checkers-board');
    Object.assign(early, { moves: [], fen: 'W:W72:B1', variant: 'canadian', orientation: 'black' });
    await import('/dist/browser/board.js');
    const { Board } = await import('/dist/lib/board/index.js');
    const pieces = early.shadowRoot.querySelectorAll('[part=piece]').length;
    return [written.fen, early.fen, early.moves, early.getAttribute('orientation'), pieces, new Board().size];
  });
  expect(state).toEqual(['W:W50:B1', 'W:W72:B1', [], 'black', 2, 8]);
  expect(requests.filter((url) => !url.endsWith('.js'))).toEqual([]);
});

test('a person draws arrows and circles, and wipes them', async ({ page, origin }) => {
  const board = await BoardPage.open(page, origin);
  await board.mount({ fen: 'start', arrows: [{ from: 1, to: 5 }] });
  await board.run(async () => {
    const { annotate } = await import('/dist/browser/board/annotate.js');
    annotate(board, { onChange: (drawn) => Object.assign(window, { drawn }) });
  });
  const pointOf = await board.locator();
  for (const [from, to] of [
    [11, 15],
    [9, 14],
    [18, 18],
    [9, 14],
  ]) {
    await page.mouse.move(...pointOf(from));
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(...pointOf(to));
    await page.mouse.up({ button: 'right' });
  }
  expect(await board.run(() => drawn)).toMatchObject({ arrows: [{ from: 11, to: 15 }], circles: [{ square: 18 }] });
  await expect(page.locator('[part=arrow]')).toHaveCount(2);
  await board.click(20);
  expect(await board.run(() => [board.arrows, board.circles])).toEqual([[{ from: 1, to: 5 }], []]);
  await board.expectPosition(Position.start().fen);
});

test('the canvas painter agrees with the SVG painter', async ({ page }) => {
  await page.goto('/test/browser/board/blank.html');
  const difference = await page.evaluate(async () => {
    const { createPicture, paintCanvas, paintSvg } = await import('/dist/browser/draw.js');
    const picture = createPicture({
      fen: 'B:WK18,22-30:BK1,9',
      arrows: [{ from: 9, to: 14 }],
      marks: [{ square: 18 }],
    });
    const [painted, drawn] = [0, 1].map(() => new OffscreenCanvas(400, 400).getContext('2d'));
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(paintSvg(picture))}` });
    await image.decode();
    drawn.drawImage(image, 0, 0);
    paintCanvas(picture, painted);
    const [a, b] = [painted, drawn].map((context) => context.getImageData(0, 0, 400, 400).data);
    return a.filter((value, at) => Math.abs(value - b[at]) > 40).length;
  });
  expect(difference).toBeLessThan(300);
});
