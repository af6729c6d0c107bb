import { type BoardThemeName, type Theme, wood } from './theme.ts';

/** The name of one of the board's themes, or of the one for black-and-white print. */
export type ThemeName = BoardThemeName | 'print';

/** The board's themes. The dark squares are all of a middle tone, on which both sides stand out. */
export const boardThemes: Readonly<Record<BoardThemeName, Theme>> = {
  wood,
  club: { ...wood, light: '#f0ecd2', dark: '#7ca884' },
  ocean: { ...wood, light: '#e2ecf1', dark: '#78a2c0', black: '#1e2733' },
  slate: { ...wood, light: '#e6e5e1', dark: '#989ca2', black: '#222428' },
  night: { ...wood, light: '#949cb0', dark: '#6b748c', black: '#15171d', red: '#e8483a' },
};

/** Every built-in theme, by name. */
export const themes: Readonly<Record<ThemeName, Theme>> = {
  ...boardThemes,
  print: { light: '#fff', dark: '#c8c8c8', black: '#000', white: '#fff', red: '#fff', crown: '#fff', ink: '#000' },
};
