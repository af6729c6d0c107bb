import { html, type PropertyValues, type TemplateResult } from 'lit';
import { TWO_PEOPLE } from '../play/table.ts';
import type { Notice } from '../shell/notices.ts';
import { addressOf } from '../shell/route.ts';
import { Screen } from '../shell/screen.ts';
import { shareText } from '../text/share.ts';
import { messageOf } from '../ui/errors.ts';
import { logo } from '../ui/icons.ts';
import { decodeGame } from './link.ts';

/** It speaks of "this link", so it must go when another is opened. */
let lastRefusal: Notice | undefined;

/** Opens the game in a shared link for two people, and gives way to the play screen. */
export class OpenScreen extends Screen {
  get heading(): string {
    return shareText.opening;
  }

  protected override render(): TemplateResult {
    return html`<div class="splash">${logo}<h1>${this.heading}</h1></div>`;
  }

  protected override async updated(changed: PropertyValues): Promise<void> {
    if (!changed.has('route')) return;
    const { app, route } = this;
    app.notices.close(lastRefusal);
    const game = await decodeGame(route.subject).catch((error: unknown) => {
      lastRefusal = app.notices.warn(messageOf(error));
    });
    if (this.signal.aborted || route !== this.route) return;
    // Whoever opens a link is the one to move.
    if (game) app.table.start(game, { ...TWO_PEOPLE, bottom: game.position.turn });
    app.replace(addressOf('play'));
  }
}

customElements.define('open-screen', OpenScreen);
