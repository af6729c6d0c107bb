import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PAGES, samplesIn } from './samples.ts';

// Inside the package, so that `crownhead` means its own built entry points.
const SCRATCH = resolve('dist/samples');
const PDN =
  '[Black "A"] [White "B"] [GameType "21"] 1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20 5. 9-14 28-24 6. 10-15 19x10 *';

mkdirSync(SCRATCH, { recursive: true });
writeFileSync(`${SCRATCH}/games.pdn`, PDN);

const node = (args) => promisify(execFile)(process.execPath, args, { cwd: SCRATCH });

test.concurrent.each(samplesIn('ts', 'js'))(
  'the sample at $place runs, and gives what it says',
  async ({ place, code }) => {
    const checked = code.replace(/^(\s*)(\S.*); +\/\/ => (.*)$/gm, '$1assert.deepStrictEqual($2, $3);');
    const file = `${SCRATCH}/${place.replace(/\W/g, '-')}.js`;
    writeFileSync(file, transformSync(`import assert from 'node:assert';\n${checked}`, { loader: 'ts' }).code);
    await expect(node([file])).resolves.toBeDefined();
  },
);

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(resolve(dirname(page), link)))).toEqual([]);
});
