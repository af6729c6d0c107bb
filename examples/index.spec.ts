import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../test/browser/examples/test.ts';

const serve = (PORT) =>
  spawn(process.execPath, ['--import', 'tsx', 'examples/serve.ts'], { env: { ...process.env, PORT } });

test('the server prints the address of an index that, like the README, lists every example', async ({ page }) => {
  const server = serve('0');
  try {
    const [said] = await once(server.stdout, 'data');
    await page.goto(/http:\/\/127\.0\.0\.1:\d+/.exec(said)[0]);
    const readme = readFileSync('examples/README.md', 'utf8');
    const files = readdirSync('examples', { recursive: true }).map((file) => file.replaceAll('\\', '/'));
    const names = new Set(files.flatMap((file) => /^([\w-]+)\/(?:index\.html|main\.ts)$/.exec(file)?.[1] ?? []));
    for (const name of names) {
      expect(readme).toContain(`| [${name}](${name}/) `);
      await expect(page.locator(`a[href="${name}/"], code:text("example:${name}")`)).toBeVisible();
    }
    await expect(page.getByRole('article')).toHaveCount(names.size);
    await expectAccessible(page);
  } finally {
    server.kill();
  }
});

test('the server says what is wrong with a bad port', async () => {
  const [said] = await once(serve('eighty').stderr, 'data');
  expect(String(said)).toContain('PORT must be a whole number from 0 to 65535, not "eighty"');
});
