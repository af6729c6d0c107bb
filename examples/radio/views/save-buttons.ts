import { html } from 'lit';
import type { Memory } from '../model/memory.ts';
import { view } from './view.ts';

function controller(memory: Memory) {
  return { save: (slot: number) => () => memory.save(slot) };
}

/** A button for each slot, which warns if saving would replace a station. */
export function saveButtons(memory: Memory): HTMLElement {
  const input = controller(memory);
  const button = (isFree: boolean, slot: number) =>
    html`<button @click=${input.save(slot)}>Save ${slot + 1} <small>${isFree ? 'free' : 'replace'}</small></button>`;
  return view('Save', memory, (slots) => html`${slots.map((saved, slot) => button(saved === null, slot))}`);
}
