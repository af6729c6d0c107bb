import { html } from 'lit';
import { type Frequency, megahertz } from '../model/dial.ts';
import type { Memory } from '../model/memory.ts';
import { view } from './view.ts';

function controller(memory: Memory) {
  return { load: (slot: number) => () => memory.load(slot) };
}

/** A button for each slot, which shows what it holds. */
export function loadButtons(memory: Memory): HTMLElement {
  const input = controller(memory);
  const button = (saved: Frequency | null, slot: number) => html`
    <button ?disabled=${saved === null} @click=${input.load(slot)}>
      Load ${slot + 1} <small>${saved === null ? 'empty' : megahertz(saved)}</small>
    </button>
  `;
  return view('Load', memory, (slots) => html`${slots.map(button)}`);
}
