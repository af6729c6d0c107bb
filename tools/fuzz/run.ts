// npm run fuzz [-- TARGET... --inputs N --seed N]. Each target runs in a process of its own, under a cap on memory,
// and is stopped if it falls silent.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { seededRandom } from 'crownhead';
import { TARGETS } from './targets.ts';

const MOST_HEAP_MB = 256;
const MOST_SILENCE_MS = 30_000;
const REPORT_EVERY_MS = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { inputs: { type: 'string' }, seed: { type: 'string', default: '1' }, child: { type: 'boolean' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
const unknown = names.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) throw new Error(`there is no target "${unknown}"; use ${Object.keys(TARGETS).join(', ')}`);
const inputsFor = (name: string): number => Number(values.inputs ?? TARGETS[name]![1]);

async function fuzz(name: string): Promise<void> {
  const random = seededRandom(Number(values.seed));
  let reportedAt = Date.now();
  for (let input = 1; input <= inputsFor(name); input++) {
    await TARGETS[name]![0](random);
    if (Date.now() - reportedAt < REPORT_EVERY_MS) continue;
    await new Promise((sent) => process.send?.(input, sent));
    reportedAt = Date.now();
  }
}

async function supervise(name: string): Promise<void> {
  const start = Date.now();
  const child = fork(
    fileURLToPath(import.meta.url),
    [name, '--child', `--inputs=${inputsFor(name)}`, `--seed=${values.seed}`],
    {
      execArgv: [...process.execArgv, `--max-old-space-size=${MOST_HEAP_MB}`],
    },
  );
  const watchdog = setTimeout(() => child.kill(), MOST_SILENCE_MS);
  child.on('message', (done) => {
    watchdog.refresh();
    if (process.stderr.isTTY) process.stderr.write(`${name}: ${done}\r`);
  });
  const [code] = await once(child, 'exit');
  clearTimeout(watchdog);
  const seconds = Math.round((Date.now() - start) / 1000);
  console.log(
    code === 0 ? `${name}: ${inputsFor(name)} inputs in ${seconds} s` : `${name}: ${child.killed ? 'HUNG' : 'FAILED'}`,
  );
  if (code !== 0) process.exitCode = 1;
}

for (const name of names) await (values.child ? fuzz(name) : supervise(name));
