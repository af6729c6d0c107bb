import { once } from 'node:events';

/** What a terminal would obey rather than show: controls but for tab and newline, and changes of direction. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Whether a progress line is on the terminal, and must be wiped before anything else is written. */
let isStatusShown = false;

/** Text with nothing in it that a terminal would obey. */
function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(CONTROLS, '\ufffd');
}

/** Prints a line of results. Await it in a long loop, so that a slow reader does not fill the memory. */
export function print(line = ''): Promise<void> {
  return write(`${printable(line)}\n`);
}

/** Prints a value as one line of JSON. */
export function printJson(value: unknown): Promise<void> {
  return write(`${toJson(value)}\n`);
}

/** A value as one line of JSON, with every control character escaped. */
export function toJson(value: unknown): string {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(CONTROLS, escaped);
}

/** Writes results as they are, for our own colours and for data. Users' text must be `printable` first. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) showStatus('');
  // main.ts deals with a failed write.
  if (!process.stdout.write(data)) await once(process.stdout, 'drain').catch(() => {});
}

/** Prints a line on stderr. */
export function warn(line: string): void {
  showStatus('');
  process.stderr.write(`${printable(line)}\n`);
}

/** Replaces the terminal's last line, where stderr is one. Empty text wipes it. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || (!text && !isStatusShown)) return;
  const line = printable(text).replace(/\s/g, ' ');
  process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  isStatusShown = text !== '';
}
