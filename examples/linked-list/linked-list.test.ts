import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runExample } from '../support/run.ts';
import { findCycle } from './cycle.ts';
import { detectCycles } from './cycle-detector.ts';
import { LinkedList } from './list.ts';
import { EMPTY } from './node.ts';
import { replacing, writing } from './visitors.ts';

const values = (list) => list.nodes().map((node) => node.value);
const numbers = (length) => Array.from({ length }, (_, index) => index);

function observed(letters) {
  const list = new LinkedList([...letters]);
  const heard = [];
  list.on('removed', ({ value }) => heard.push(`-${value}`));
  list.on('added', ({ value }) => heard.push(`+${value}`));
  return { list, heard, nodes: list.nodes() };
}

test('a node is empty or full, and a visitor meets both', () => {
  const list = new LinkedList();
  expect(list.head).toBe(EMPTY);
  list.append('a');
  expect(list.head).toEqual({ kind: 'full', value: 'a', next: EMPTY });
  const words = [];
  list.accept(writing((word) => words.push(word)));
  expect(words).toEqual(['a', '(empty)']);
});

test('each removal is announced, even of nodes that a link skips', () => {
  const { list, heard, nodes } = observed('abcdef');
  list.remove(nodes[0]);
  list.remove(nodes[5]);
  list.link(nodes[1], nodes[4]);
  expect(heard).toEqual(['-a', '-f', '-c', '-d']);
  expect(values(list)).toEqual(['b', 'e']);
});

test('a node from elsewhere is refused, and nothing changes', () => {
  const { list, heard, nodes } = observed('ab');
  const stranger = new LinkedList(['z']).head;
  expect(() => list.remove(stranger)).toThrow('the node that holds z is not in this list');
  expect(() => list.link(nodes[0], stranger)).toThrow(RangeError);
  expect([heard, values(list)]).toEqual([[], ['a', 'b']]);
});

test('the replacing visitor swaps whole nodes, and observers hear of it', () => {
  const { list, heard, nodes } = observed('aaba');
  list.accept(replacing('a', 'z'));
  expect(values(list)).toEqual([...'zzbz']);
  expect(heard).toEqual(['-a', '+z', '-a', '+z', '-a', '+z']);
  expect(nodes.map((node) => node.value)).toEqual([...'aaba']);
  expect(list.nodes()[2]).toBe(nodes[2]);
});

test('the detector reports where a cycle closes, for every shape, until it is stopped', () => {
  for (const last of numbers(9)) {
    for (const first of numbers(last + 1)) {
      const { list, nodes } = observed(numbers(9));
      const reports = [];
      const stop = detectCycles(list, (cycle) => reports.push([cycle.closesAt.value, cycle.last.value]));
      list.append(9);
      list.link(nodes[last], nodes[first]);
      stop();
      list.append(10);
      expect(reports).toEqual([[first, last]]);
    }
  }
});

test('finding a cycle among 300,000 nodes marks none and needs no memory for them', () => {
  const { list, nodes } = observed(numbers(300_000));
  list.link(nodes.at(-1), nodes[1234]);
  for (const node of nodes) Object.freeze(node);
  const before = process.memoryUsage().heapUsed;
  const { closesAt } = findCycle(list.head);
  // Remembering each node would take 8 bytes or more for it.
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(nodes.length * 4);
  expect(closesAt.value).toBe(1234);
});

test('a list with a cycle is edited as an array would be', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('remove', 'replace', 'append'), fc.nat()), { maxLength: 12 });
  fc.assert(
    fc.property(fc.nat(4), edits, (first, steps) => {
      const model = numbers(5);
      const { list, nodes } = observed(model);
      list.link(nodes[4], nodes[first]);
      for (const [edit, value] of steps) {
        const index = value % model.length;
        if (edit === 'append' || model.length === 0) {
          list.append(value);
          model.push(value);
        } else {
          list[edit](list.nodes()[index], value);
          model.splice(index, 1, ...(edit === 'replace' ? [value] : []));
        }
        expect(values(list)).toEqual(model);
      }
    }),
  );
});

test('the program shows removals, replacements and a cycle', () => {
  const { stdout } = runExample('linked-list');
  expect(stdout).toContain('heard: birch was removed\n  heard: oak was added');
  expect(stdout).toContain('a cycle closes at cedar, linked from fir');
  expect(stdout).toContain('list: oak -> cedar -> oak -> (empty)');
});
