import { html } from 'lit';
import { MAX_LEVEL, type Volume } from '../model/volume.ts';
import { view } from './view.ts';

function controller(volume: Volume) {
  return { down: () => volume.turn(-1), up: () => volume.turn(1), mute: () => volume.toggleMute() };
}

/** The level, with buttons for down, up and mute. */
export function volumeDisplay(volume: Volume): HTMLElement {
  const input = controller(volume);
  return view(
    'Volume',
    volume,
    ({ level, isMuted }) => html`
      <div class="glass">
        <output>${isMuted ? 'Muted' : `Volume ${level}`}</output>
        <span class="bars" style="--lit: ${isMuted ? 0 : level / MAX_LEVEL}"></span>
      </div>
      <button aria-label="Volume down" @click=${input.down}>−</button>
      <button aria-label="Volume up" @click=${input.up}>+</button>
      <button aria-pressed=${isMuted} @click=${input.mute}>Mute</button>
    `,
  );
}
