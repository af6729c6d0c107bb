import type { Side } from 'crownhead';
import 'crownhead/board/perspective';
import 'crownhead/board/themes';
import { html, nothing, type TemplateResult } from 'lit';
import { addressOf } from '../shell/route.ts';
import type { Settings } from '../storage/settings.ts';
import { text } from '../text/index.ts';
import { type IconName, icon } from './icons.ts';

/** A screen's top row: the way to the menu, its title, and any buttons of its own. */
export function topBar(title: string, buttons: unknown = nothing): TemplateResult {
  return html`<div class="top-bar">
    <a class="icon-button" href=${addressOf('menu')} aria-label=${text.menu} title=${text.menu}>${icon('menu')}</a>
    <h1>${title}</h1>
    ${buttons}
  </div>`;
}

/** A screen that is one scrolling column, with the way back to the game at its top. */
export function page(title: string, content: unknown): TemplateResult {
  const toGame = html`<a class="button quiet" href=${addressOf('play')}>${icon('play')}${text.toGame}</a>`;
  return html`<div class="page">${topBar(title, toGame)}${content}</div>`;
}

/** A board in the looks that the person has chosen. Put it in a `<checkers-game-board>` to bind it to a game. */
export function styledBoard(settings: Settings, bottom: Side, isReadonly = false): TemplateResult {
  return html`<checkers-board orientation=${bottom} theme=${settings.theme} coordinates=${settings.coordinates}
    animation=${settings.animation} ?perspective=${settings.perspective} ?one-click=${settings.oneClick}
    ?readonly=${isReadonly} .words=${text.board}></checkers-board>`;
}

export function iconButton(name: IconName, label: string, action: () => unknown, isPossible = true): TemplateResult {
  return html`<button class="icon-button" aria-label=${label} title=${label} ?disabled=${!isPossible} @click=${action}
    >${icon(name)}</button>`;
}

/** A button with its icon above its label, for a row of `.tools`. */
export function tool(name: IconName, label: string, action: () => unknown, isPossible = true): TemplateResult {
  return html`<button class="tool" ?disabled=${!isPossible} @click=${action}>${icon(name)}${label}</button>`;
}
