import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command line in the project's folder, with its tools on the path, and says whether it succeeded. */
export function attempt(command: string, variables: Record<string, string> = {}): boolean {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, ...variables };
  return spawnSync(command, { cwd: ROOT, env, shell: true, stdio: 'inherit' }).status === 0;
}

/** Like `attempt`, but a failure ends this process. */
export function run(command: string, variables: Record<string, string> = {}): void {
  if (attempt(command, variables)) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}
