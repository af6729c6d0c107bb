import type { Dial, Frequency } from './dial.ts';
import { Part } from './part.ts';

/** What each memory button holds. */
export type Slots = readonly (Frequency | null)[];

/** Saved stations. */
export class Memory extends Part<Slots> {
  readonly #dial: Dial;

  constructor(dial: Dial) {
    super(Array(6).fill(null));
    this.#dial = dial;
  }

  save(slot: number): void {
    this.set(this.state.with(slot, this.#dial.state.frequency));
  }

  /** An empty slot leaves the dial where it is. */
  load(slot: number): void {
    const frequency = this.state[slot];
    if (frequency) this.#dial.tune(frequency);
  }
}
