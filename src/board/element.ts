import type { BoardEvents } from './events.ts';

/** Every event that a board raises. */
export interface BoardEventMap extends Omit<HTMLElementEventMap, keyof BoardEvents>, BoardEvents {}

/** An element whose listeners know the board's events. */
export interface BoardElement extends HTMLElement {
  /** Listens for one of the board's events, or an element's usual ones. */
  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** Listens for any other event. */
  addEventListener(...parameters: Parameters<HTMLElement['addEventListener']>): void;
  /** Stops a listener for one of the board's events, or an element's usual ones. */
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  /** Stops any other listener. */
  removeEventListener(...parameters: Parameters<HTMLElement['removeEventListener']>): void;
}

/** `HTMLElement`, or on a server a stand-in that lets the module load. */
export const BoardElement = (globalThis.HTMLElement ?? Object) as new () => BoardElement;

/** Defines an element. A second copy of the module takes a longer name, so that its class can still be constructed. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements?.get(name)) define(`${name}-copy`, element);
  else globalThis.customElements?.define(name, element);
}
