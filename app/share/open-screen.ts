import { type Game, walkTree } from 'crownhead';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { TWO_PEOPLE } from '../play/table.ts';
import type { Notice } from '../shell/notices.ts';
import { addressOf } from '../shell/route.ts';
import { Screen } from '../shell/screen.ts';
import { shareText } from '../text/share.ts';
import { messageOf } from '../ui/errors.ts';
import { logo } from '../ui/icons.ts';
import { decodeGame, isRepliedTo } from './link.ts';

/** It speaks of "this link", so it must go when another is opened. */
let lastRefusal: Notice | undefined;

/** Opens the game in a shared link, and gives way to the play screen, or for an annotated game to analysis. */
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
    if (game && isStudied(game)) {
      const { studyOf } = await import('../study/study.ts');
      if (this.signal.aborted || route !== this.route) return;
      studyOf(app).desk.open(game);
      return app.replace(addressOf('analysis'));
    }
    // If storage cannot be used, saving says so.
    const saved = game ? await app.games.list().catch(() => []) : [];
    if (this.signal.aborted || route !== this.route) return;
    if (game) {
      const earlier = saved.find(({ record }) => isRepliedTo(record, game.toJSON()))?.record;
      // Whoever opens a link is the one to move.
      app.table.start(game, { ...TWO_PEOPLE, bottom: game.position.turn }, earlier);
    }
    // A clock must not run while its owner reads why the link failed.
    app.replace(addressOf(!game && app.table.game.clock.control ? 'paused' : 'play'));
  }
}

/** In play, a move after a take-back would wipe out its notes and variations. */
function isStudied({ root }: Game): boolean {
  return [...walkTree(root)].some(
    ({ children, comment, commentBefore, marks }) =>
      children.length > 1 || comment || commentBefore || marks.length > 0,
  );
}

customElements.define('open-screen', OpenScreen);
