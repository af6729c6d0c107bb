import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { CrownheadError } from '../rules/errors.ts';

/** A file's bytes as they arrive; `-` is stdin. Throws a `CrownheadError` if it cannot be read. */
export async function* readInput(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError(`cannot read ${inputName(path)}`, error);
  }
}

/** What to call an input in a message. */
export function inputName(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** A failure of the system as bad input, such as `cannot read x.pdn: no such file or directory`. */
export function fileError(what: string, cause: unknown): CrownheadError {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new CrownheadError(`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
}
