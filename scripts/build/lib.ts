// dist/lib: the package's modules and their types, one file for each source file.
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../run.ts';

rmSync(join(ROOT, 'dist/lib'), { recursive: true, force: true });
run('tsc --project tsconfig.lib.json');
if (existsSync(join(ROOT, 'dist/lib/cli/main.js'))) chmodSync(join(ROOT, 'dist/lib/cli/main.js'), 0o755);
