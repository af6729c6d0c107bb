import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveExamples } from '../../../examples/server.ts';
import { test as base } from '../support/test.ts';

export { expect, expectAccessible } from '../support/test.ts';

/** The project's browser `test`, against the server that `npm run examples` starts. */
export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Workers that shared one cache would overwrite each other's.
      const cacheDir = await mkdtemp(join(tmpdir(), 'crownhead-examples-'));
      const server = await serveExamples({ cacheDir, server: { port: 0, hmr: false, watch: null } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
      await rm(cacheDir, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
});

/** From here on, time passes only by `page.clock.runFor`. */
export async function freezeTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Where to click on the stage for one of a menu's choices. */
export async function menuChoice(page, index, count) {
  const { width, height } = await page.locator('canvas').boundingBox();
  return { position: { x: width / 2, y: height / 2 + 46 + 56 * (index + 0.5 - count / 2) } };
}
