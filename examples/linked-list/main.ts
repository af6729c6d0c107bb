// npm run example:linked-list
import { detectCycles } from './cycle-detector.ts';
import { LinkedList } from './list.ts';
import { EMPTY } from './node.ts';
import { replacing, writing } from './visitors.ts';

const list = new LinkedList(['ash', 'birch', 'cedar', 'birch', 'elm']);
const at = (index: number) => list.nodes().at(index)!;

list.on('removed', ({ value }) => console.log(`  heard: ${value} was removed`));
list.on('added', ({ value }) => console.log(`  heard: ${value} was added`));
detectCycles(list, ({ closesAt, last }) => {
  console.log(`  detector: a cycle closes at ${closesAt.value}, linked from ${last.value}`);
});

function step(title: string, change: () => void): void {
  console.log(title);
  change();
  const words: string[] = [];
  list.accept(writing((word) => words.push(word)));
  console.log(`  list: ${words.join(' -> ')}\n`);
}

step('Append fir', () => list.append('fir'));
step('Remove the first node', () => list.remove(at(0)));
step('Replace each birch by oak', () => list.accept(replacing('birch', 'oak')));
step('Link the last node back to the second', () => list.link(at(-1), at(1)));
step('End the list after the third node', () => list.link(at(2), EMPTY));
