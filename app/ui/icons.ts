import { html, type TemplateResult } from 'lit';
import logoUrl from '../icon.svg';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  back: 'M19 12H5M11 6l-6 6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  pause: 'M9 5v14M15 5v14',
  play: 'M8 5l11 7-11 7z',
  latest: 'M6 6l8 6-8 6zM18 6v12',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  hint: 'M9.5 21h5M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0112 0c0 4.5-3.5 5.5-3.5 8.5z',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  draw: 'M5 9h14M5 15h14',
  resign: 'M6 21V4M6 5h12l-3 4 3 4H6',
  again: 'M5 12a7 7 0 107-7H8M11 2L8 5l3 3',
  chart: 'M4 4v16h16M7 15l4-5 3 3 5-7',
  plus: 'M12 5v14M5 12h14',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  book: 'M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14',
  shelf: 'M5 4v16M10 4v16M14 5l5 15',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  target: 'M12 4a8 8 0 100 16 8 8 0 000-16zM12 9a3 3 0 100 6 3 3 0 000-6z',
  sliders: 'M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6',
  keys: 'M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 15h8',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return iconOf(PATHS[name]);
}

/** An icon from its strokes on a 24 by 24 grid, for those that only one screen needs. */
export function iconOf(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export const logo: TemplateResult = html`<img class="logo" src=${logoUrl} alt="" />`;
