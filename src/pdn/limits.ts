/** The most that one game may hold. A file may hold any number of games. */
export const PDN_LIMITS: {
  /** Characters of text, tags and comments included. */
  readonly characters: number;
  /** Moves and set-up positions, variations included. */
  readonly moves: number;
  /** Variations within variations. */
  readonly nesting: number;
} = Object.freeze({ characters: 1_000_000, moves: 50_000, nesting: 500 });
