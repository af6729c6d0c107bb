import { Emitter } from 'crownhead';
import { findCycle } from './cycle.ts';
import { EMPTY, type FullNode, type ListNode } from './node.ts';

/** Something to do with each kind of node. */
export interface Visitor<T> {
  full(node: FullNode<T>, list: LinkedList<T>): void;
  empty(list: LinkedList<T>): void;
}

interface ListEvents<T> {
  added: FullNode<T>;
  removed: FullNode<T>;
  /** Follows every change, after the events that say what came and went. */
  changed: undefined;
}

/** A singly linked list that announces its changes. It may run back into itself, and still every method ends. */
export class LinkedList<T> extends Emitter<ListEvents<T>> {
  #head: ListNode<T>;

  constructor(values: readonly T[] = []) {
    super();
    this.#head = values.reduceRight<ListNode<T>>((next, value) => ({ kind: 'full', value, next }), EMPTY);
  }

  get head(): ListNode<T> {
    return this.#head;
  }

  /** The full nodes in order, each once. */
  nodes(): FullNode<T>[] {
    const last = findCycle(this.#head)?.last;
    const nodes: FullNode<T>[] = [];
    for (let node = this.#head; node.kind === 'full'; node = node === last ? EMPTY : node.next) nodes.push(node);
    return nodes;
  }

  /** Adds a value after the last node. */
  append(value: T): FullNode<T> {
    const last = this.nodes().at(-1);
    const node: FullNode<T> = { kind: 'full', value, next: last?.next ?? EMPTY };
    this.#change(() => this.#point(last, node));
    return node;
  }

  /** Takes a node out. */
  remove(node: FullNode<T>): void {
    this.#swap(node, node.next === node ? EMPTY : node.next);
  }

  /** Puts a new node in the place of an old one. */
  replace(node: FullNode<T>, value: T): void {
    this.#swap(node, { kind: 'full', value, next: node.next });
  }

  /** Points one node at another. A link forwards removes what it skips, and a link backwards makes a cycle. */
  link(from: FullNode<T>, to: ListNode<T>): void {
    this.#check(from);
    this.#check(to);
    this.#change(() => this.#point(from, to));
  }

  /** Shows a visitor each full node, and then the empty one if the list ends. */
  accept(visitor: Visitor<T>): void {
    for (const node of this.nodes()) visitor.full(node, this);
    if (!findCycle(this.#head)) visitor.empty(this);
  }

  #swap(old: FullNode<T>, successor: ListNode<T>): void {
    this.#check(old);
    this.#change(() => {
      if (this.#head === old) this.#point(undefined, successor);
      // In a cycle a second node points at the old one, and that may be its successor.
      for (const node of [...this.nodes(), successor]) {
        if (node.kind === 'full' && node.next === old) this.#point(node, successor);
      }
    });
  }

  #check(node: ListNode<T>): void {
    if (node.kind === 'full' && !this.nodes().includes(node)) {
      throw new RangeError(`the node that holds ${String(node.value)} is not in this list`);
    }
  }

  #point(from: FullNode<T> | undefined, next: ListNode<T>): void {
    if (from) Object.assign(from, { next });
    else this.#head = next;
  }

  /** Every change goes through here, so that no node can come or go unannounced. */
  #change(relink: () => void): void {
    const before = new Set(this.nodes());
    relink();
    const now = new Set(this.nodes());
    this.together(() => {
      for (const node of before) if (!now.has(node)) this.emit('removed', node);
      for (const node of now) if (!before.has(node)) this.emit('added', node);
      this.emit('changed');
    });
  }
}
