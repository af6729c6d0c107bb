// dist/browser: each entry point bundled for a script tag. They share chunks, so a page has one copy of each class.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../run.ts';

const input: Record<string, string> = { crownhead: join(ROOT, 'src/index.ts') };
for (const name of ['pdn', 'draw', 'board', 'engine', 'views']) {
  input[name] = join(ROOT, `src/${name}/index.ts`);
}
const extras = join(ROOT, 'src/board/extras');
for (const file of readdirSync(extras)) {
  if (!file.endsWith('.test.ts')) input[`board/${basename(file, '.ts')}`] = join(extras, file);
}

await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  base: './',
  build: {
    outDir: 'dist/browser',
    modulePreload: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      input,
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
