import { render, type TemplateResult } from 'lit';
import type { Part } from '../model/part.ts';

/** Watches only while it is on the page, so a view that is removed leaves nothing behind. */
class RadioView extends HTMLElement {
  watch = () => () => {};
  #stop = () => {};

  connectedCallback(): void {
    this.#stop = this.watch();
  }

  disconnectedCallback(): void {
    this.#stop();
  }
}
customElements.define('radio-view', RadioView);

/** A named group that shows each value pushed by one part of the radio. */
export function view<State>(name: string, part: Part<State>, show: (state: State) => TemplateResult): HTMLElement {
  const element = new RadioView();
  element.className = name.toLowerCase();
  element.setAttribute('role', 'group');
  element.setAttribute('aria-label', name);
  element.watch = () => part.watch((state) => render(show(state), element));
  return element;
}
