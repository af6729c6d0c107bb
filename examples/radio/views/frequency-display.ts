import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Dial, HIGHEST, LOWEST, megahertz } from '../model/dial.ts';
import { view } from './view.ts';

function controller(dial: Dial) {
  return { slide: (event: Event) => dial.tune((event.target as HTMLInputElement).valueAsNumber) };
}

/** The frequency and its station, over a needle that can be slid. */
export function frequencyDisplay(dial: Dial): HTMLElement {
  const input = controller(dial);
  return view(
    'Frequency',
    dial,
    ({ frequency, station }) => html`
      <div class="glass">
        <span class="digits">${megahertz(frequency)} <small>MHz</small></span>
        <output>${station ?? 'No signal'}</output>
        <input type="range" min=${LOWEST} max=${HIGHEST} .value=${live(String(frequency))} @input=${input.slide}
          aria-label="Tuning" aria-valuetext="${megahertz(frequency)} MHz" />
      </div>
    `,
  );
}
