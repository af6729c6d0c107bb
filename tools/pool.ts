// Runs a tool's jobs on several cores. A worker module exposes its API with Comlink.
import { parentPort, Worker } from 'node:worker_threads';
import { expose, type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

const endpointOf = nodeEndpoint as unknown as (port: object) => Parameters<typeof wrap>[0];

/** Offers a worker's API to the thread that started it. */
export function serve(api: object): void {
  expose(api, endpointOf(parentPort!));
}

/** Starts `count` workers on a TypeScript module, lends them to `use`, and ends them afterwards. */
export async function withWorkers<Api, Result>(
  module: URL,
  count: number,
  use: (workers: Remote<Api>[]) => Promise<Result>,
): Promise<Result> {
  // A worker thread does not inherit tsx's hooks.
  const source = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(module.href)})))`;
  const threads = Array.from({ length: count }, () => new Worker(source, { eval: true }));
  try {
    return await use(threads.map((thread) => wrap<Api>(endpointOf(thread))));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** Hands each job to the next worker that is free. */
export async function share<Member, Job>(
  workers: readonly Member[],
  jobs: readonly Job[],
  run: (worker: Member, job: Job) => Promise<void>,
): Promise<void> {
  const queue = jobs.values();
  await Promise.all(
    workers.map(async (worker) => {
      for (const job of queue) await run(worker, job);
    }),
  );
}
