import type { Visitor } from './list.ts';

/** Replaces one value by another. It swaps whole nodes, as a value changed in place would go unheard. */
export function replacing<T>(old: T, value: T): Visitor<T> {
  return {
    full(node, list) {
      if (Object.is(node.value, old)) list.replace(node, value);
    },
    empty() {},
  };
}

/** Hands each node to `write` as a word. */
export function writing<T>(write: (word: string) => void): Visitor<T> {
  return {
    full: (node) => write(String(node.value)),
    empty: () => write('(empty)'),
  };
}
