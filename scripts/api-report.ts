// Fails if the built package's public API differs from the reports in api/. With --update, rewrites them.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { ROOT } from './run.ts';

const LIB = join(ROOT, 'dist/lib');
const entries: Record<string, string> = { crownhead: join(LIB, 'index.d.ts') };
for (const name of ['pdn', 'draw', 'board', 'engine', 'views']) entries[name] = join(LIB, name, 'index.d.ts');
for (const file of readdirSync(join(LIB, 'board/extras')).filter((file) => file.endsWith('.d.ts'))) {
  entries[`board-${file.replace('.d.ts', '')}`] = join(LIB, 'board/extras', file);
}

const scratch = mkdtempSync(join(tmpdir(), 'crownhead-api-'));
const silent = { default: { logLevel: ExtractorLogLevel.None } };
const configs = Object.entries(entries).map(([name, entry]) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: 'ES2022', module: 'NodeNext', strict: true, skipLibCheck: true, types: [] },
          files: Object.values(entries),
        },
      },
      apiReport: { enabled: true, reportFileName: name, reportFolder: join(ROOT, 'api'), reportTempFolder: scratch },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  }),
);

const localBuild = process.argv.includes('--update');
const compilerState = CompilerState.create(configs[0]!);
const changed = configs.filter(
  (config) => Extractor.invoke(config, { localBuild, compilerState, messageCallback: hush }).apiReportChanged,
);
rmSync(scratch, { recursive: true });

if (changed.length > 0 && !localBuild) {
  console.error('The public API has changed. If that is meant, run `npm run api` and commit the reports in api/.');
  process.exitCode = 1;
}

function hush(message: { handled: boolean }): void {
  message.handled = true;
}
