import { expect, expectAccessible, freezeTime, test } from '../../test/browser/examples/test.ts';

const panel = (page, name) => page.getByRole('region', { name });
const button = (page, name, label) => panel(page, name).getByRole('button', { name: label });

test.beforeEach(({ page }) => page.goto('/examples/radio/'));

test('three panels stay in step, by pointer and keys', async ({ page }) => {
  const volumes = page.locator('.volume output');
  const digits = page.locator('.digits');
  await button(page, 'Full radio', 'Volume up').click();
  await expect(volumes).toHaveText(['Volume 5', 'Volume 5']);
  await button(page, 'Volume only', 'Volume down').press('Enter');
  await expect(volumes).toHaveText(['Volume 4', 'Volume 4']);
  await button(page, 'Volume only', 'Mute').press('Space');
  await expect(volumes).toHaveText(['Muted', 'Muted']);

  await button(page, 'Stations', 'Save 2').click();
  await expect(button(page, 'Full radio', 'Load 2')).toContainText('88.3');
  await expect(button(page, 'Full radio', 'Load 1')).toBeDisabled();
  await button(page, 'Full radio', 'Previous').click();
  await expect(digits).toHaveText(['106.9 MHz', '106.9 MHz']);
  await panel(page, 'Stations').getByRole('slider').press('ArrowRight');
  await expect(digits).toHaveText(['107.0 MHz', '107.0 MHz']);
  await button(page, 'Full radio', 'Load 2').click();
  await expect(page.locator('.frequency output')).toHaveText(['Morning Jazz', 'Morning Jazz']);
});

test('a seek is shown step by step, and the page answers meanwhile', async ({ page }) => {
  await freezeTime(page);
  await button(page, 'Full radio', 'Next').dblclick();
  await page.clock.runFor(120);
  await expect(page.locator('.digits')).toHaveText(['88.6 MHz', '88.6 MHz']);
  await button(page, 'Full radio', 'Volume up').click();
  await expect(page.locator('.volume output').last()).toHaveText('Volume 5');
  await page.clock.runFor(2000);
  await expect(page.locator('.digits')).toHaveText(['90.1 MHz', '90.1 MHz']);
});

test('one line adds a view, and one that is removed hears no more', async ({ page }) => {
  const added = await page.evaluateHandle(async () => {
    const { volume } = await import('/examples/radio/main.ts');
    const { volumeDisplay } = await import('/examples/radio/views/volume-display.ts');
    return document.getElementById('stations').appendChild(volumeDisplay(volume));
  });
  await button(page, 'Stations', 'Volume up').click();
  await expect(page.locator('.volume output')).toHaveText(['Volume 5', 'Volume 5', 'Volume 5']);
  await added.evaluate((view) => view.remove());
  await button(page, 'Full radio', 'Volume up').click();
  expect(await added.textContent()).toContain('Volume 5');
});

test('the radio fits every width, and is accessible', async ({ page }) => {
  for (const width of [320, 700, 1400]) {
    await page.setViewportSize({ width, height: 800 });
    const overflowing = await page
      .locator('html, section, button')
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML));
    expect(overflowing).toEqual([]);
  }
  await expectAccessible(page);
});
