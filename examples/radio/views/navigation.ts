import { html } from 'lit';
import type { Seeker } from '../model/seeker.ts';
import { view } from './view.ts';

function controller(seeker: Seeker) {
  return { previous: () => seeker.seek('previous'), next: () => seeker.seek('next') };
}

/** Buttons that seek, each lit while its seek runs. */
export function navigation(seeker: Seeker): HTMLElement {
  const input = controller(seeker);
  return view(
    'Navigation',
    seeker,
    (seeking) => html`
      <button ?data-seeking=${seeking === 'previous'} @click=${input.previous}>‹ Previous</button>
      <button ?data-seeking=${seeking === 'next'} @click=${input.next}>Next ›</button>
    `,
  );
}
