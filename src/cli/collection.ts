import { InvalidArgumentError, Option } from 'commander';
import { PdnError, type PdnProblem, type PdnRecord, type ReadOptions, readPdn } from '../pdn/index.ts';
import { counted } from '../rules/words.ts';
import { inputName, readInput } from './files.ts';
import { variantOption } from './options.ts';
import { Progress } from './progress.ts';
import { warn } from './terminal.ts';

/** `--variant` for a command that reads PDN. */
export function fileVariantOption(): Option {
  return variantOption('the rules of every game; otherwise from its tags, or guessed');
}

/** `--encoding NAME`. */
export function encodingOption(): Option {
  return new Option('--encoding <name>', 'such as windows-1250; detected unless given').argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError('Use a name such as utf-8, windows-1251 or windows-1252.');
    }
  });
}

/** The games of a PDN file, or of stdin for `-`. Progress, and what had to be guessed, go to stderr. */
export async function* readGames(path: string, options: ReadOptions): AsyncGenerator<PdnRecord> {
  const name = inputName(path);
  const progress = new Progress();
  const notes = new Set<string>();
  const note = (text: string) => {
    if (!notes.has(text)) warn(`${name}: ${text}`);
    notes.add(text);
  };
  try {
    for await (const record of readPdn(readInput(path), options)) {
      const { index, game, variantFrom, guessedEncoding } = record;
      if (guessedEncoding) note(`the encoding is a guess: ${guessedEncoding}; --encoding names another`);
      if (variantFrom === 'guess') note(`the variant is a guess: ${game.variant.name}; --variant names another`);
      yield record;
      progress.update(() => `${name}: ${counted(index, 'game')}`);
    }
  } catch (error) {
    throw error instanceof PdnError ? new PdnError(`${name}: ${error.message}`) : error;
  } finally {
    progress.done();
  }
}

/** A problem as compilers print one, so that an editor can go to it. */
export function describeProblem(path: string, { line, column, severity, game, ply, message }: PdnProblem): string {
  return `${inputName(path)}:${line}:${column}: ${severity}: game ${game}${ply ? `, ply ${ply}` : ''}: ${message}`;
}
