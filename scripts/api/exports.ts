import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entryPoints } from '../entry-points.ts';
import { ROOT } from '../run.ts';

/** Members that only override those of an error, an element or a view, and are documented there. */
const OVERRIDES = [
  'name: string',
  'static (readonly )?(styles|properties|observedAttributes):',
  '(connected|disconnected|attributeChanged)Callback\\(',
  'protected (render|renderGame|watch|willUpdate|updated)\\(',
];
const OVERRIDE = new RegExp(` *// \\(undocumented\\)\\n *(${OVERRIDES.join('|')}).*\\n`, 'g');
/** A declaration that an entry point only uses. It is left out if another entry point's report has it. */
const UNEXPORTED = /^\/\/ @public.*\n(?:abstract )?(?:class|const|interface|type) (\w+)[\s\S]*?\n\n/gm;
const BOILERPLATE = /^(\/\/ @public|\/\/ \(No @packageDocumentation.*\n)\n/gm;

/** What each entry point exports, with the types and base classes that those use, by the name of its report. */
export function exportReports(): Record<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), 'crownhead-api-'));
  const entries = Object.entries(entryPoints()).map(
    ([name, source]) => [name.replace('/', '-'), join(ROOT, 'dist/lib', source.replace(/\.ts$/, '.d.ts'))] as const,
  );
  const files = entries.map(([, file]) => file);
  const configs = entries.map(([name, file]) => configFor(name, file, files, scratch));
  const compilerState = CompilerState.create(configs[0]!);
  const texts = entries.map(([name], at) => {
    Extractor.invoke(configs[at]!, { localBuild: true, compilerState, messageCallback: hush });
    return readFileSync(join(scratch, `${name}.api.md`), 'utf8');
  });
  rmSync(scratch, { recursive: true });

  const exported = new Set([...texts.join('').matchAll(/^export (?:abstract )?\w+ (\w+)/gm)].map(([, name]) => name));
  const reports = entries.map(([name], at) => {
    const text = texts[at]!.replace(UNEXPORTED, (block, name) => (exported.has(name) ? '' : block));
    const code = /```ts(.*)```/s.exec(text.replace(OVERRIDE, '').replace(BOILERPLATE, ''))![1]!.trim();
    return [`${name}.api.md`, `## ${name}\n\n${code ? `\`\`\`ts\n${code}\n\`\`\`` : 'It exports nothing.'}\n`];
  });
  return Object.fromEntries(reports);
}

/** The declarations that a report marks as having no JSDoc. */
export function undocumentedIn(report: string): string[] {
  return [...report.matchAll(/\(undocumented\)\n *(.*)/g)].map(([, line]) => line!);
}

function configFor(name: string, entry: string, files: string[], folder: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  const compilerOptions = { target: 'ES2022', module: 'NodeNext', strict: true, skipLibCheck: true, types: [] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: join(folder, 'drafts'),
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

function hush(message: { handled: boolean }): void {
  message.handled = true;
}
