import type { Game } from 'crownhead';
import { createPicture, paintText } from 'crownhead/draw';
import { GameView } from 'crownhead/views';
import { html, type TemplateResult } from 'lit';

/** A view of your own needs only to say what it shows. */
class TextView extends GameView {
  protected renderGame({ position }: Game): TemplateResult {
    return html`<pre>${paintText(createPicture(position))}</pre>`;
  }
}

customElements.define('text-view', TextView);
