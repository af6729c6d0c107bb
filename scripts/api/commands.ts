import { readdirSync } from 'node:fs';
import type { Command, Option } from 'commander';

const FOLDER = new URL('../../dist/lib/cli/commands/', import.meta.url);

/** Each command's arguments and flags. */
export async function commandsReport(): Promise<string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.js'));
  const commands: Command[] = await Promise.all(
    files.sort().map(async (file) => (await import(new URL(file, FOLDER).href)).default),
  );
  const sections = commands.map((command) =>
    [`crownhead ${command.name()} ${command.usage()}`, ...command.options.map(describe)].join('\n  '),
  );
  return `## Commands\n\n\`\`\`text\n${sections.join('\n\n')}\n\`\`\`\n`;
}

function describe({ flags, argChoices, defaultValue }: Option): string {
  // The variants' names are in the report of the exports.
  const facts = [
    !flags.includes('--variant') && argChoices?.join(' | '),
    defaultValue !== undefined && `default ${defaultValue}`,
  ].filter(Boolean);
  return facts.length > 0 ? `${flags}  (${facts.join('; ')})` : flags;
}
