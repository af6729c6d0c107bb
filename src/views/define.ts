/** Registers an element, unless there is no page or a second copy of the package was there first. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
