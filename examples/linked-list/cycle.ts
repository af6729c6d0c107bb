import { after, type FullNode, type ListNode } from './node.ts';

/** Where a list runs back into itself. */
export interface Cycle<T> {
  /** The node at which the cycle closes: the first that a walk would reach twice. */
  readonly closesAt: FullNode<T>;
  /** The node that links back to it. */
  readonly last: FullNode<T>;
}

/** Floyd's tortoise and hare: it holds two nodes and marks none, however long the list. */
export function findCycle<T>(head: ListNode<T>): Cycle<T> | null {
  let slow = head;
  let fast = head;
  do {
    slow = after(slow);
    fast = after(after(fast));
  } while (slow !== fast);

  // The head and the meeting place are equally far from where the cycle closes, give or take whole laps.
  for (slow = head; slow !== fast; slow = after(slow)) fast = after(fast);
  if (slow.kind === 'empty') return null;

  let last = slow;
  while (last.next !== slow && last.next.kind === 'full') last = last.next;
  return { closesAt: slow, last };
}
