import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../scripts/browsers.ts';
import { test as base, expect } from '../support/test.ts';

/**
 * Playwright's `test` with a stock Firefox, which only Puppeteer can drive. `firefoxPage` is a Puppeteer page, and
 * `origin` serves the project. The tests are skipped where there is no Firefox, and fail on an uncaught error.
 */
export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const executablePath = findFirefox();
      const browser =
        executablePath && (await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 }));
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker', timeout: 150_000 },
  ],
  firefoxPage: async ({ firefox, pageErrors }, use) => {
    test.skip(!firefox, 'Firefox is not installed');
    // The first tab's address bar keeps the keyboard, so a page in it would get no focus events.
    const page = await firefox.newPage();
    await page.bringToFront();
    page.on('pageerror', (error) => pageErrors.push(String(error)));
    await page.setViewport({ width: 1280, height: 720 });
    await use(page);
    await page.close();
  },
  // Unlike the one that it replaces, this starts no Chromium.
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  pageErrors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
});

export { expect };
