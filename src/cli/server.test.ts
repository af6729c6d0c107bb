import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveApp } from './server.ts';

const folder = mkdtempSync(join(tmpdir(), 'crownhead-'));
const app = join(folder, 'app');
mkdirSync(app);
writeFileSync(join(app, 'index.html'), 'the app');
writeFileSync(join(folder, 'outside.txt'), 'not the app');
const server = await serveApp(app, 0);
const { address, port } = server.address();

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** `fetch` would tidy the path before sending it. */
async function ask(path, method = 'GET') {
  const response = await new Promise((resolve) =>
    request({ host: address, port, path, method, agent: false }, resolve).end(),
  );
  return [response.statusCode, await text(response)];
}

test('serves the app on loopback', async () => {
  expect([address, await ask('/')]).toEqual(['127.0.0.1', [200, 'the app']]);
});

test('serves nothing else', async () => {
  for (const path of ['/../outside.txt', '/%2e%2e/outside.txt', '/%', '/constructor']) {
    expect(await ask(path)).toEqual([404, '']);
  }
  expect(await ask('/', 'POST')).toEqual([405, '']);
});

test('moves on from a taken port', async () => {
  const second = await serveApp(app, port);
  expect(second.address().port).not.toBe(port);
  second.close();
});

test('says when the app is not built', async () => {
  await expect(serveApp(folder, 0)).rejects.toThrow(/not built/);
});
