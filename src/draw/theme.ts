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
  /** For print: pieces are flat, and outlines, arrows and marks all have this colour. */
  readonly ink?: string;
}

/** The name of one of the board's themes. */
export type BoardThemeName = 'wood' | 'club' | 'ocean' | 'slate' | 'night';

/** The theme that is used unless another is asked for. */
export const wood: Theme = {
  light: '#f1dfbd',
  dark: '#b8926a',
  black: '#2a2625',
  white: '#fbf3e1',
  red: '#cf3127',
  crown: '#ffd766',
};

/** The colour of an arrow or a circle that is given none. */
export const YELLOW = '#ffe014';
