/** The colours of a board and its pieces, each a CSS colour. */
export interface Theme {
  /** The light squares. */
  readonly light: string;
  /** The dark squares. */
  readonly dark: string;
  /** Black's pieces. */
  readonly black: string;
  /** White's pieces. */
  readonly white: string;
  /** White's pieces where they are shown as Red. */
  readonly red: string;
  /** The crown of a black or red king. A white king's crown has the colour of Black's pieces. */
  readonly crown: string;
}

/** The name of one of the board's themes. */
export type BoardThemeName = 'wood' | 'club' | 'ocean' | 'slate' | 'night';

const wood: Theme = {
  light: '#f1dfbd',
  dark: '#b08a5f',
  black: '#2a2625',
  white: '#fbf3e1',
  red: '#cf3127',
  crown: '#ffd766',
};

/** The board's themes. The dark squares are all of a middle tone, on which both sides stand out. */
export const boardThemes: Readonly<Record<BoardThemeName, Theme>> = {
  wood,
  club: { ...wood, light: '#f0ecd2', dark: '#6f9c78' },
  ocean: { ...wood, light: '#e2ecf1', dark: '#6f9bba', black: '#1e2733', white: '#fcfcf7' },
  slate: { ...wood, light: '#e6e5e1', dark: '#92969c', black: '#222428', white: '#fcfcf7' },
  night: { ...wood, light: '#8b93a8', dark: '#636c84', black: '#15171d', white: '#eceef4', red: '#f4604f' },
};

/** The colour of an arrow or a circle that is given none. */
export const YELLOW = '#ffe014';
