import { html, type TemplateResult } from 'lit';
import { define } from '../board/element.ts';
import type { Game } from '../game/game.ts';
import { GameView } from './game-view.ts';
import { stepTarget } from './navigation.ts';
import { baseStyles, buttonRowStyles } from './styles.ts';

const ICONS = [
  ['first', 'M7 5v14M18 5l-7 7 7 7'],
  ['previous', 'M15 5l-7 7 7 7'],
  ['next', 'M9 5l7 7-7 7'],
  ['last', 'M17 5v14M6 5l7 7-7 7'],
] as const;

/**
 * Buttons that step through a game without changing it: first, previous, next and last.
 *
 * @tag checkers-stepper
 * @slot - Further buttons for the same row.
 * @csspart button - Each button.
 */
export class StepperView extends GameView {
  static override styles = [baseStyles, buttonRowStyles];

  protected renderGame(game: Game): TemplateResult {
    const buttons = ICONS.map(([step, icon]) => {
      const target = stepTarget(game, step);
      const label = this.text.steps[step];
      // Not `disabled`, which would drop the focus, and with it the arrow keys, on reaching either end.
      return html`<button part="button" type="button" aria-label=${label} title=${label} aria-disabled=${!target}
        @click=${() => target && game.goTo(target)}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
      </button>`;
    });
    return html`<div class="row" dir="ltr">${buttons}<slot></slot></div>`;
  }
}

define('checkers-stepper', StepperView);

declare global {
  interface HTMLElementTagNameMap {
    'checkers-stepper': StepperView;
  }
}
