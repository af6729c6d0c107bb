// Compiles AssemblyScript: the engine's kernel, and the trainer in tools/.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../run.ts';

const OPTIONS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** Compiles a file, given from the project's folder, to WebAssembly. */
export async function compileAssembly(entry: string): Promise<Uint8Array<ArrayBuffer>> {
  const { main } = await import('assemblyscript/asc');
  let wasm = new Uint8Array();
  const { error, stderr } = await main([entry, '--baseDir', ROOT, '--outFile', 'out.wasm', ...OPTIONS], {
    // TypeScript's tools refuse a decorator on a function, so the sources keep that one in a comment.
    readFile: (name, folder) => {
      const file = resolve(folder, name);
      return existsSync(file) ? readFileSync(file, 'utf8').replace(/^\/\/ @inline$/gm, '@inline') : null;
    },
    writeFile: (_name, contents) => {
      if (typeof contents !== 'string') wasm = Uint8Array.from(contents);
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return wasm;
}

/** A digest that changes when any of these files does, or any file directly in these folders. */
export function digestOf(paths: readonly string[]): string {
  const hash = createHash('sha256').update(OPTIONS.join());
  for (const path of [...paths, 'node_modules/assemblyscript/package.json']) {
    const files = path.endsWith('/') ? readdirSync(join(ROOT, path)).map((name) => path + name) : [path];
    for (const file of files.sort()) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}
