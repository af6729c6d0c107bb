/** A node with a value. Only its list changes `next`, and nothing changes `value`. */
export interface FullNode<T> {
  readonly kind: 'full';
  readonly value: T;
  readonly next: ListNode<T>;
}

/** The end of every list, so that no link is ever null. */
export const EMPTY = Object.freeze({ kind: 'empty' } as const);

/** A node is empty or full. */
export type ListNode<T> = typeof EMPTY | FullNode<T>;

/** The node that follows. Beyond the end there is only the end. */
export function after<T>(node: ListNode<T>): ListNode<T> {
  return node.kind === 'full' ? node.next : EMPTY;
}
