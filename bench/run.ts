// Runs each bench/*.bench.ts, or those named as arguments, in a process of its own. Other arguments are passed on.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.ts';
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2);
const named = all.filter((name) => words.includes(name));
const passedOn = words.filter((word) => !all.includes(word));

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : all) {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file, ...passedOn], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
