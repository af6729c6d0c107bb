import type { BoardEvents } from './events.ts';

/** Every event that a board raises. */
export interface BoardEventMap extends Omit<HTMLElementEventMap, keyof BoardEvents>, BoardEvents {}

/** An element whose listeners know the board's events. */
export interface BoardElement extends HTMLElement {
  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement['removeEventListener']>): void;
}

/** `HTMLElement`, or on a server a stand-in that lets the module load. */
export const BoardElement = (globalThis.HTMLElement ?? Object) as new () => BoardElement;

/** Defines an element. A second copy of the module takes a longer name, so that its class can still be constructed. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements?.get(name)) define(`${name}-copy`, element);
  else globalThis.customElements?.define(name, element);
}
