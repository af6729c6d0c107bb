import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { variants } from '../../rules/variants.ts';
import { readOpenings } from './openings.ts';

const FENS = ['B:W21,22:B1,2', 'W:W30,K31:B5'];
const folder = mkdtempSync(join(tmpdir(), 'crownhead-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['by Notepad', `\ufeff# Müller\r\n${FENS.join('\r\n')}\r\n`],
  ['by PowerShell', Buffer.from(`\ufeff${FENS.join('\r\n')}`, 'utf16le')],
  ['in a code page', Buffer.from(`# Müller\n${FENS.join('\n')}`, 'latin1')],
  ['by a spreadsheet', `"# Two, to start";;\r\n"${FENS[0]}";;\r\n;;\r\n"${FENS[1]}",,\r\n`],
])('openings are read as saved %s', async (name, content) => {
  writeFileSync(join(folder, name), content);
  expect((await readOpenings(join(folder, name), variants.english)).map(String)).toEqual(FENS);
});
