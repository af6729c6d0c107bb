// dist/browser: each entry point bundled for a script tag. They share chunks, so a page has one copy of each class.

import { join } from 'node:path';
import { build } from 'vite';
import { entryPoints } from '../entry-points.ts';
import { ROOT } from '../run.ts';

const input = Object.fromEntries(Object.entries(entryPoints()).map(([name, file]) => [name, join(ROOT, 'src', file)]));

await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  base: './',
  build: {
    outDir: 'dist/browser',
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      input,
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
