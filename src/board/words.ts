/** All that the board says to a screen reader. */
export interface BoardWords {
  /** The board's own name. */
  readonly board: string;
  /** How to use the keyboard, said after the name. */
  readonly help: string;
  /** Black's name, for `piece`. */
  readonly black: string;
  /** White's name, for `piece`. */
  readonly white: string;
  /** White's name where it is shown as Red. */
  readonly red: string;
  /** Said of a square with no piece. */
  readonly empty: string;
  /** Said of a piece that has a move. */
  readonly movable: string;
  /** Said of a square that the held piece can go to. */
  readonly target: string;
  /** Said when half a move or a premove is dropped. */
  readonly cancelled: string;
  /** Said when an attempt fits no move. */
  readonly illegal: string;
  /** Said and shown when a further jump is optional. */
  readonly mayStop: string;
  /** A piece's name, given its side's. */
  piece(side: string, isKing: boolean): string;
  /** `from` is where the piece stands now, and `targets` where it can go. */
  selected(from: string, targets: string[]): string;
  /** Said when several moves end on the chosen square. */
  choose(targets: string[]): string;
  /** Said when a premove is set. */
  premove(from: string, to: string): string;
  /** Said after every move, given the names of its piece and squares. */
  moved(move: { piece: string; from: string; to: string; captures: string[]; promotes: boolean }): string;
}

/** The board's words in English. */
export const boardWords: BoardWords = {
  board: 'Checkers board',
  help: 'Arrow keys go to a square, Enter picks it, Escape cancels. Or type a move and press Enter.',
  black: 'Black',
  white: 'White',
  red: 'Red',
  empty: 'empty',
  movable: 'can move',
  target: 'move here',
  cancelled: 'Cancelled.',
  illegal: 'Not a legal move.',
  mayStop: 'Pick this square again to stop.',
  piece: (side, isKing) => `${side} ${isKing ? 'king' : 'man'}`,
  selected: (from, targets) => `${from} selected${targets.length ? `, can move to ${targets.join(', ')}` : ''}.`,
  choose: (targets) => `Several moves fit. Pick the way: ${targets.join(', ')}.`,
  premove: (from, to) => `Premove ${from} to ${to}.`,
  moved: ({ piece, from, to, captures, promotes }) =>
    `${piece} ${from} to ${to}${captures.length ? `, captures ${captures.join(', ')}` : ''}${promotes ? ', crowned' : ''}.`,
};
