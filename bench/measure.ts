/** What a figure should reach. */
export type Target = { atLeast: number } | { atMost: number };

/** Prints a figure beside its target, and what it was worked out from. A miss fails the run. */
export function report(what: string, figure: number, unit: string, target: Target, detail = ''): void {
  const isMet = 'atLeast' in target ? figure >= target.atLeast : figure <= target.atMost;
  const wanted = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${what}: ${Number(figure.toPrecision(3))} ${unit} (${wanted})`);
  if (detail) console.log(`         ${detail}`);
  if (!isMet) process.exitCode = 1;
}

/** Each job's median time in ms, after a warm-up. They take turns, so that a busy moment falls on them alike. */
export async function medianTimes<Name extends string>(
  jobs: Record<Name, () => unknown>,
  rounds = 5,
): Promise<Record<Name, number>> {
  const names = Object.keys(jobs) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, name] of names.entries()) {
      const start = performance.now();
      await jobs[name]();
      if (round > 0) times[index]!.push(performance.now() - start);
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index]!)])) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** An entry point as it is shipped, in dist/lib, with the types of its source. */
export function shipped<Module>(path: string): Promise<Module> {
  return import(new URL(`../dist/lib/${path}`, import.meta.url).href);
}
