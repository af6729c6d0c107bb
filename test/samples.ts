import { readdirSync, readFileSync } from 'node:fs';
import { ROOT } from '../scripts/run.ts';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(`${ROOT}/docs`)
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

/** The manual's code samples in some languages, each with its page and line. */
export function samplesIn(...languages) {
  return PAGES.flatMap((page) => {
    const text = readFileSync(`${ROOT}/${page}`, 'utf8');
    return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(({ 2: code, index }) => ({ place: `${page}:${text.slice(0, index).split('\n').length}`, code }));
  });
}
