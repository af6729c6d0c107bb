import { expect, test } from '../../test/browser/examples/test.ts';

/** A stage that shows screen `a`. Screens `a` and `b` write down all that they are told, and answer `window.answer`. */
test.beforeEach(async ({ page }) => {
  const body = '<body style="margin: 0"><canvas tabindex="0" style="width: 50vw; height: 100px"></canvas>';
  await page.route('**/bare', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/bare');
  await page.evaluate(async () => {
    const { Stage } = await import('/examples/stage/stage.ts');
    const { Screen } = await import('/examples/stage/screen.ts');
    Object.assign(window, { log: [], answer: false, stage: new Stage(document.querySelector('canvas')) });
    for (const name of ['a', 'b']) {
      window[name] = new Screen();
      for (const method of Object.getOwnPropertyNames(Screen.prototype)) {
        if (method === 'animate' || method === 'size') continue;
        window[name][method] = (detail = {}) => {
          log.push([name, method, ...Object.values(detail)].join(' '));
          return answer;
        };
      }
    }
    stage.show(a);
    document.querySelector('canvas').focus();
  });
  await told(page);
});

/** What the screens have been told since it was last asked, once any paint that is due has happened. */
function told(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return log.splice(0);
  });
}

test('the shown screen gets keys with their game actions, and the pointer', async ({ page }) => {
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  await page.mouse.move(10, 20);
  await page.mouse.down();
  await page.mouse.move(30, 400);
  await page.mouse.up();
  await page.keyboard.down('Enter');
  await page.locator('canvas').blur();
  expect(await told(page)).toEqual([
    'a keyPressed arrowup up',
    'a keyRepeated arrowup up',
    'a keyReleased arrowup up',
    'a pointerPressed 10 20',
    'a pointerDragged 30 400',
    'a pointerReleased 30 400',
    'a keyPressed enter fire',
    'a keyReleased enter fire',
  ]);
});

test('a screen is painted when it answers or asks for that, and can change screen or exit', async ({ page }) => {
  await page.evaluate('answer = true');
  await page.keyboard.down('q');
  expect(await told(page)).toEqual(['a keyPressed q none', 'a paint']);
  await page.evaluate('a.stage.repaint(); a.stage.repaint()');
  expect(await told(page)).toEqual(['a paint']);

  await page.evaluate('a.stage.show(b); a.stage.exit()');
  await page.keyboard.up('q');
  expect(await told(page)).toEqual(['a hidden', 'b resized 640 100', 'b shown', 'b paint']);
  await page.setViewportSize({ width: 500, height: 500 });
  expect(await told(page)).toEqual(['b resized 250 100', 'b paint']);

  await page.evaluate('b.stage.exit()');
  await page.keyboard.press('Enter');
  await page.mouse.click(10, 10);
  expect(await told(page)).toEqual(['b hidden']);
});
