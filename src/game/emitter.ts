/** A function that hears one kind of event. */
export type Listener<Payload> = (payload: Payload) => void;

/** An event without a payload is declared as `undefined`, and emitted with no second argument. */
type PayloadArguments<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

/**
 * Typed events. `Events` maps each event's name to what it carries.
 *
 * Every listener hears every event in the same order: one that is emitted from inside a listener waits until the
 * present one has reached them all. A listener that throws does not silence the others; `emit` throws afterwards.
 */
export class Emitter<Events extends object> {
  readonly #listeners = new Map<keyof Events, Map<Listener<never>, 'always' | 'once'>>();
  readonly #waiting: (() => void)[] = [];
  #isDelivering = false;

  /** Starts listening, and returns the function that stops it. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    return this.#add(name, listener, 'always');
  }

  /** Listens for the next such event only, and returns the function that stops it sooner. */
  once<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    return this.#add(name, listener, 'once');
  }

  /** Stops a listener that was given to `on` or `once`. */
  off<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    this.#listeners.get(name)?.delete(listener);
  }

  /** How many listeners an event has, or all events together. */
  listenerCount(name?: keyof Events): number {
    if (name !== undefined) return this.#listeners.get(name)?.size ?? 0;
    return [...this.#listeners.values()].reduce((sum, listeners) => sum + listeners.size, 0);
  }

  /** Tells an event's listeners, in the order in which they were added. */
  emit<Name extends keyof Events>(name: Name, ...[payload]: PayloadArguments<Events[Name]>): void {
    const listeners = this.#listeners.get(name);
    if (!listeners) return;
    this.together(() => {
      for (const listener of listeners.keys()) {
        this.#waiting.push(() => {
          const span = listeners.get(listener);
          if (span === 'once') listeners.delete(listener);
          if (span) listener(payload as never);
        });
      }
    });
  }

  /** Holds back the events that `action` emits until it is done, so that no listener can come between them. */
  protected together(action: () => void): void {
    this.#isDelivering ? action() : this.#deliverAfter(action);
  }

  #add<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>, span: 'always' | 'once'): () => void {
    const listeners = this.#listeners.get(name) ?? new Map();
    this.#listeners.set(name, listeners.set(listener, listeners.get(listener) === 'always' ? 'always' : span));
    return () => this.off(name, listener);
  }

  #deliverAfter(action: () => void): void {
    const errors: unknown[] = [];
    this.#isDelivering = true;
    this.#waiting.push(action);
    for (const deliver of this.#waiting) {
      try {
        deliver();
      } catch (error) {
        errors.push(error);
      }
    }
    this.#waiting.length = 0;
    this.#isDelivering = false;
    if (errors.length > 0) throw errors[0];
  }
}
