import { css, html, type TemplateResult } from 'lit';
import { define } from '../board/element.ts';
import type { Game } from '../game/game.ts';
import { sideColor } from '../rules/words.ts';
import { describeOutcome } from './describe.ts';
import { GameView } from './game-view.ts';
import { baseStyles, sideStyles } from './styles.ts';

/**
 * Says whose turn it is, on that side's colour, and then the result.
 *
 * @tag checkers-cue
 * @csspart cue - The coloured box.
 * @cssprop [--checkers-cue-padding=0.55em] - The room inside it.
 */
export class CueView extends GameView {
  static override styles = [
    baseStyles,
    sideStyles,
    css`
      div {
        padding: var(--checkers-cue-padding, 0.55em);
        border: 1px solid #8886;
        border-radius: var(--_radius);
        font-weight: 650;
        text-align: center;
      }
      .draw {
        background: #5f5b55;
        color: #fff;
      }
    `,
  ];

  protected renderGame(game: Game): TemplateResult {
    const { outcome, variant, position } = game;
    const side = outcome ? outcome.winner : position.turn;
    const cue = outcome
      ? describeOutcome(outcome, variant, this.text).result
      : this.text.turn(this.nameOf(position.turn, game));
    return html`<div part="cue" class=${side ? sideColor(side, variant) : 'draw'}>${cue}</div>`;
  }
}

define('checkers-cue', CueView);

declare global {
  interface HTMLElementTagNameMap {
    'checkers-cue': CueView;
  }
}
