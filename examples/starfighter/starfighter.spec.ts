import { expect, expectAccessible, freezeTime, menuChoice, test } from '../../test/browser/examples/test.ts';

const text = (page) => page.locator('pre');

/** Lets the game run for a while, and gives what its screen then says. */
async function after(page, ms = 50) {
  await page.clock.runFor(ms);
  return page.getByRole('status').textContent();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return after(page);
}

test('a mission by keys, through every state', async ({ page }) => {
  await freezeTime(page);
  await page.goto('/examples/starfighter/');
  expect(await after(page)).toContain('Starfighter');
  expect(await press(page, 'Enter')).toBe('Running. Ship full. Score 0.');

  await press(page, 'Space');
  await expect(text(page)).toContainText('rail 19');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('Space');
  await after(page, 400);
  await expect(text(page)).toContainText(/^Player \(1\d\d, 610\).*lean: left, jet: on.*rail 18.*player bolt/s);
  expect(await press(page, 'Escape')).toContain('Paused');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('Space');
  const paused = await text(page).textContent();
  await after(page, 500);
  expect(await text(page).textContent()).toBe(paused);

  await press(page, 'Escape', 'r');
  await expect(text(page)).toContainText(/jet: off.*rail 20/s);
  expect(await press(page, 'Escape', 'ArrowDown', 'ArrowDown', 'Enter')).toContain('Selected: End mission');
  await expect(text(page)).toContainText(/weapon: basic\n/);
  expect(await press(page, 'Enter')).toContain('Mission over');
  expect(await press(page, 'ArrowDown', 'Enter')).toBe('');
  await expect(page.getByRole('button', { name: 'Start again' })).toBeFocused();
  expect(await press(page, 'Enter')).toContain('Selected: Launch');
  await page.clock.resume();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the ship follows a drag and fires, and taps pause and reload it', async ({ page }) => {
    await freezeTime(page);
    await page.goto('/examples/starfighter/');
    const canvas = page.locator('canvas');
    const { x, y, width, height } = await canvas.boundingBox();
    await canvas.tap(await menuChoice(page, 0, 2));
    await after(page);
    const launched = await canvas.evaluate((element) => element.toDataURL());

    await page.mouse.move(x + width / 2, y + height * 0.9);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, y + height * 0.9);
    await after(page, 400);
    await expect(text(page)).toContainText(/^Player \(3\d\d,.*lean: right.*rail 18/s);
    expect(await canvas.evaluate((element) => element.toDataURL())).not.toBe(launched);
    await page.mouse.up();

    await canvas.tap({ position: { x: 40, y: 30 } });
    await canvas.tap(await menuChoice(page, 1, 4));
    expect(await after(page)).toContain('Selected: Reload rail (20 left)');
  });
});
