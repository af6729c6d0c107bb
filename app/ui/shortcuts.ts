import { html } from 'lit';
import { text } from '../text/index.ts';
import { shortcutsText } from '../text/shortcuts.ts';
import { showDialog } from './dialog.ts';

export async function showShortcuts(): Promise<void> {
  const groups = shortcutsText.map(
    ({ title, keys }) => html`<h3>${title}</h3>
      <dl class="shortcuts">${keys.map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>`,
  );
  await showDialog(text.shortcuts, groups);
}
