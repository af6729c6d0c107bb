// dist/custom-elements.json: the elements' attributes, events, slots and parts, for editors and documentation tools.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../run.ts';

const MANIFEST = join(ROOT, 'dist/custom-elements.json');

run(
  'cem analyze --litelement --quiet --globs "src/views/*.ts" "src/board/{board,element,index}.ts" --exclude "**/*.test.ts" --outdir dist',
);

// The analyser reads the source, but users have the built modules.
const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'), (key, value) => {
  if (key === 'members') return value.filter(({ privacy }: { privacy?: string }) => privacy !== 'private');
  return key === 'path' || key === 'module' ? value.replace(/^\/?src\/(.*)\.ts$/, 'dist/lib/$1.js') : value;
});
writeFileSync(MANIFEST, JSON.stringify(manifest));
