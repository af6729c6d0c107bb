import { type Cycle, findCycle } from './cycle.ts';
import type { LinkedList } from './list.ts';

/** Reports after each change that leaves the list with a cycle. Returns the function that stops it. */
export function detectCycles<T>(list: LinkedList<T>, report: (cycle: Cycle<T>) => void): () => void {
  return list.on('changed', () => {
    const cycle = findCycle(list.head);
    if (cycle) report(cycle);
  });
}
