import { css, html, nothing } from 'lit';
import { define } from '../board/element.ts';
import type { Game } from '../game/game.ts';
import { opponent } from '../rules/piece.ts';
import { sideColor } from '../rules/words.ts';
import { SideView } from './side-view.ts';
import { baseStyles, sideStyles } from './styles.ts';

const MOST_DISCS = 12;

/**
 * The pieces that one side has captured so far.
 *
 * @tag checkers-captures
 * @attr {'black' | 'white'} side - Whose haul.
 * @csspart disc - Each captured piece.
 */
export class CapturesView extends SideView {
  static override styles = [
    baseStyles,
    sideStyles,
    css`
      div {
        display: flex;
        align-items: center;
        font-size: 0.85em;
        font-variant-numeric: tabular-nums;
      }
      [part] {
        flex: none;
        width: 1.1em;
        height: 1.1em;
        margin-inline-end: -0.6em;
        border: 1px solid #999;
        border-radius: 50%;
        forced-color-adjust: none;
      }
      .king {
        border: 2px solid #e0b341;
      }
      b {
        margin-inline-start: 0.95em;
        font-weight: 550;
      }
    `,
  ];

  protected renderGame(game: Game): unknown {
    const areKings = game.history
      .flatMap(({ move, parent }) => move?.captures.map((square) => parent?.position.at(square)) ?? [])
      .flatMap((piece) => (piece && piece.side !== this.side ? [piece.isKing] : []))
      .sort();
    if (areKings.length === 0) return nothing;
    const kings = areKings.filter(Boolean).length;
    const color = sideColor(opponent(this.side), game.variant);
    const discs = areKings
      .slice(-MOST_DISCS)
      .map((isKing) => html`<span part="disc" class="${color} ${isKing ? 'king' : ''}"></span>`);
    const label = this.text.captured(this.nameOf(this.side, game), areKings.length - kings, kings);
    return html`<div role="img" aria-label=${label} title=${label}>${discs}<b>${areKings.length}</b></div>`;
  }
}

define('checkers-captures', CapturesView);

declare global {
  interface HTMLElementTagNameMap {
    'checkers-captures': CapturesView;
  }
}
