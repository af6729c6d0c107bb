/** All that the board says to a screen reader. */
export interface Words {
  board: string;
  help: string;
  black: string;
  white: string;
  red: string;
  empty: string;
  movable: string;
  target: string;
  cancelled: string;
  illegal: string;
  /** Said and shown when a further jump is optional. */
  mayStop: string;
  piece(side: string, isKing: boolean): string;
  /** `from` is where the piece stands now, and `targets` where it can go. */
  selected(from: string, targets: string[]): string;
  /** Said when several moves end on the chosen square. */
  choose(targets: string[]): string;
  premove(from: string, to: string): string;
  moved(move: { piece: string; from: string; to: string; captures: string[]; promotes: boolean }): string;
}

/** The board's words in English. */
export const englishWords: Readonly<Words> = {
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
