import { Emitter } from 'crownhead';

/** One part of the radio. It holds a value, and pushes each new one to those who watch. */
export class Part<State> {
  readonly #events = new Emitter<{ change: { state: State } }>();
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  /** Pushes the present value at once, and then each new one. Returns the function that stops it. */
  watch(watcher: (state: State) => void): () => void {
    watcher(this.#state);
    return this.#events.on('change', ({ state }) => watcher(state));
  }

  protected set(state: State): void {
    this.#state = state;
    this.#events.emit('change', { state });
  }
}
