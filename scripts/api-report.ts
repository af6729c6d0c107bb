// Fails if the built package's public names differ from the reports in api/, or one lacks JSDoc.
// With --update, rewrites the reports.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandsReport } from './api/commands.ts';
import { elementsReport } from './api/elements.ts';
import { exportReports, undocumentedIn } from './api/exports.ts';
import { ROOT } from './run.ts';

const FOLDER = join(ROOT, 'api');

const reports: Record<string, string> = {
  ...exportReports(),
  'elements.api.md': elementsReport(),
  'commands.api.md': await commandsReport(),
};
const faults = Object.entries(reports).flatMap(([name, text]) =>
  undocumentedIn(text).map((line) => `api/${name} has no JSDoc for: ${line}`),
);

for (const name of new Set([...Object.keys(reports), ...readdirSync(FOLDER)])) {
  const [file, text] = [join(FOLDER, name), reports[name]];
  if (text === undefined) faults.push(`api/${name} reports on an entry point that is gone`);
  else if (process.argv.includes('--update')) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    faults.push(`api/${name} has changed. If that is meant, run "npm run api" and commit it`);
  }
}

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
