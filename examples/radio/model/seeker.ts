import { type Dial, LOWEST, STEPS } from './dial.ts';
import { Part } from './part.ts';

export const STEP_MS = 40;

/** Which way a seek goes. */
export type Direction = 'next' | 'previous';

/** Walks the dial to a station, a step at a time. Its state is the direction of the seek under way, if there is one. */
export class Seeker extends Part<Direction | 'idle'> {
  readonly #dial: Dial;
  #cancel = () => {};

  constructor(dial: Dial) {
    super('idle');
    this.#dial = dial;
  }

  /** Takes the place of any seek under way, so two never run at once. */
  seek(direction: Direction): void {
    this.#cancel();
    const start = this.#dial.state.frequency;
    let reached = start;
    const timer = setInterval(() => {
      reached = LOWEST + ((reached - LOWEST + (direction === 'next' ? 1 : -1) + STEPS) % STEPS);
      this.#dial.tune(reached);
    }, STEP_MS);

    let steps = 0;
    const unwatch = this.#dial.watch(({ frequency, station }) => {
      if (steps++ === 0) return; // The value that every watcher gets at once is where the seek sets out from.
      const wasTunedByHand = frequency !== reached;
      if (station !== null || wasTunedByHand || frequency === start) this.stop();
    });

    this.#cancel = () => {
      clearInterval(timer);
      unwatch();
    };
    this.set(direction);
  }

  stop(): void {
    this.#cancel();
    this.set('idle');
  }
}
