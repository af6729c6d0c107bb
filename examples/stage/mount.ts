import type { Screen } from './screen.ts';
import { Stage } from './stage.ts';
import './stage.css';

/** Fills an element with a stage, a line that reads its screens aloud, and a way back in after an exit. */
export function mountStage(host: HTMLElement, firstScreen: () => Screen): Stage {
  host.innerHTML = `
    <canvas tabindex="0" role="application"></canvas>
    <p role="status"></p>
    <button hidden>Start again</button>`;
  const canvas = host.querySelector('canvas')!;
  const status = host.querySelector('p')!;
  const again = host.querySelector('button')!;
  canvas.setAttribute('aria-label', document.title);

  const stage = new Stage(canvas);
  const start = () => {
    again.hidden = true;
    stage.show(firstScreen());
    canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  };
  stage.on('painted', (screen) => {
    const words = screen.describe();
    if (status.textContent !== words) status.textContent = words;
  });
  stage.on('exit', () => {
    again.hidden = false;
    again.focus();
  });
  again.addEventListener('click', start);
  start();
  return stage;
}
