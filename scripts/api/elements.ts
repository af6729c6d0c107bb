import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.ts';

const KINDS = {
  attributes: 'Attributes',
  events: 'Events',
  slots: 'Slots',
  cssParts: 'Parts',
  cssProperties: 'Variables',
} as const;

type Declaration = { tagName?: string } & Partial<Record<keyof typeof KINDS, { name: string }[]>>;

/** The names by which a page uses each element, from the custom-elements manifest. */
export function elementsReport(): string {
  const { modules }: { modules: { declarations: Declaration[] }[] } = JSON.parse(
    readFileSync(join(ROOT, 'dist/custom-elements.json'), 'utf8'),
  );
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  const sections = elements.map((element) => {
    const lines = Object.entries(KINDS).flatMap(([kind, title]) => {
      const names = element[kind as keyof typeof KINDS]?.map(({ name }) => name || '(default)') ?? [];
      return names.length > 0 ? [`- ${title}: ${names.sort().join(', ')}\n`] : [];
    });
    return `### ${element.tagName}\n\n${lines.join('')}`.trimEnd();
  });
  return `## Elements\n\n${sections.sort().join('\n\n')}\n`;
}
