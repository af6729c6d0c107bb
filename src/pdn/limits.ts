/** The most that one game may hold. A file may hold any number of games. */
export const PDN_LIMITS: {
  /** Characters of text, tags and comments included. */
  readonly characters: number;
  /** Words and signs outside comments that have no meaning in PDN. */
  readonly strayWords: number;
  /** Moves and set-up positions, variations included. */
  readonly moves: number;
  /** Variations within variations. */
  readonly nesting: number;
  /** Marks on one move. Any more are kept in its comment. */
  readonly marks: number;
  /** Problems that are listed, errors before warnings. One more then says how many are not. */
  readonly problems: number;
} = Object.freeze({
  characters: 1_000_000,
  strayWords: 10_000,
  moves: 50_000,
  nesting: 500,
  marks: 100,
  problems: 100,
});
