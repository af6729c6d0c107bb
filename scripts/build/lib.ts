// dist/lib: the package's modules and their types, one file for each source file.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../run.ts';

rmSync(join(ROOT, 'dist/lib'), { recursive: true, force: true });
run('tsc --project tsconfig.lib.json');
chmodSync(join(ROOT, 'dist/lib/cli/main.js'), 0o755);
