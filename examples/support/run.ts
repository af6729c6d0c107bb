import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Runs a console example as its npm script does. */
export function runExample(name: string, ...args: string[]): SpawnSyncReturns<string> {
  const main = fileURLToPath(new URL(`../${name}/main.ts`, import.meta.url));
  return spawnSync(process.execPath, ['--import', 'tsx', main, ...args], { encoding: 'utf8' });
}
