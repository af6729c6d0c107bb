import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serveProject } from './server.ts';

/** Playwright's `test`, with the project's folder served at `/`. An uncaught error in the page fails the test. */
export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveProject();
      await use(server.origin);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ origin }, use) => use(origin),
  /** A test that provokes an uncaught error takes it out of this list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`)).toEqual([]);
}

export { expect };
