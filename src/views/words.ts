import type { MoveRule } from '../rules/move-error.ts';
import type { OutcomeReason } from '../rules/outcome.ts';
import type { SideColor } from '../rules/piece.ts';
import { counted } from '../rules/words.ts';

/** Every word that the views show or say. Give a view's `words` any of them in another language. */
export interface ViewWords {
  /** Each side's name, by the colour in which it is shown. */
  readonly sides: Readonly<Record<SideColor, string>>;
  /** The cue during play. */
  turn(side: string): string;
  /** The cue after a win. */
  wins(side: string): string;
  /** The cue after a draw. */
  readonly draw: string;
  /** Why a game ended, given the side that it happened to. */
  readonly reasons: Readonly<Record<OutcomeReason, (side: string) => string>>;
  /** The status while a computer chooses its move. */
  thinking(side: string): string;
  /** The status while a computer is to move, but an earlier position is being looked at. */
  waiting(side: string): string;
  /** The status when a draw by move count is near. */
  drawIn(moves: number): string;
  /** The status of a paused game. */
  readonly paused: string;
  /** The status when a computer could not move. */
  playerFailed(cause: string): string;
  /** Why a move was refused. */
  readonly rules: Readonly<Record<MoveRule, string>>;
  /** The moves that a rule calls for. */
  playInstead(moves: readonly string[]): string;
  /** The button that starts again. */
  readonly newGame: string;
  /** The button that plays a legal move. */
  readonly autoMove: string;
  /** The button that takes a move back. */
  readonly undo: string;
  /** The button that plays it again. */
  readonly redo: string;
  /** Said to a screen reader after an undo. */
  readonly takenBack: string;
  /** The names of the stepper's buttons. */
  readonly steps: Readonly<Record<'first' | 'previous' | 'next' | 'last', string>>;
  /** The move list's name. */
  readonly moves: string;
  /** What an empty move list shows. */
  readonly noMoves: string;
  /** Stands in the list for a position that was set up in mid-game. */
  readonly newPosition: string;
  /** A clock's name. */
  timeLeft(side: string): string;
  /** The name of a side's haul. */
  captured(side: string, men: number, kings: number): string;
  /** The viewer's button that turns the board. */
  readonly flip: string;
  /** The name of the viewer's list of games. */
  readonly games: string;
  /** A game in that list that has no players and no event. */
  gameNumber(index: number): string;
  /** What the viewer shows while it reads. */
  readonly loading: string;
  /** What it shows if it cannot. */
  cannotLoad(source: string, cause: string): string;
  /** A problem in a game's PDN. */
  problemAt(line: number, cause: string): string;
}

/** The views' words in English. */
export const viewWords: ViewWords = {
  sides: { black: 'Black', white: 'White', red: 'Red' },
  turn: (side) => `${side} Turn`,
  wins: (side) => `${side} Wins`,
  draw: 'Draw',
  reasons: {
    'no-pieces': (side) => `${side} has no pieces left.`,
    'no-moves': (side) => `${side} has no move left.`,
    'first-king': () => 'The first king decides the game.',
    'one-each': () => 'Each side has one piece left.',
    repetition: () => 'The same position came up too often.',
    'move-limit': () => 'Too many moves passed without progress.',
    resignation: (side) => `${side} resigned.`,
    agreement: () => 'The players agreed to it.',
    time: (side) => `${side} ran out of time.`,
    adjudication: () => 'The game was decided by a referee.',
  },
  thinking: (side) => `${side} is thinking…`,
  waiting: (side) => `${side} moves when you are back at the last move.`,
  drawIn: (moves) => `Drawn in ${counted(moves, 'move')} without progress.`,
  paused: 'Paused',
  playerFailed: (cause) => `The computer could not move: ${cause}`,
  rules: {
    'not-a-move': 'That is not a move.',
    'no-such-square': 'Pieces cannot stand on that square.',
    'game-over': 'The game is over.',
    'no-piece': 'There is no piece on that square.',
    'wrong-turn': 'That piece belongs to the other side.',
    ambiguous: 'More than one capture ends there.',
    'capture-compulsory': 'A capture is compulsory: if you can jump, you must.',
    'capture-unfinished': 'A capture must be finished: keep jumping while you can.',
    'most-pieces': 'You must capture as many pieces as you can.',
    'most-kings': 'You must capture as many kings as you can.',
    'most-value': 'You must make the capture of the highest value.',
    'by-king': 'A capture with a king comes before one with a man.',
    'earliest-kings': 'You must make the capture that meets a king first.',
    'king-move-limit': 'That king has moved too often in a row. Move another piece first.',
    'men-move-forwards': 'A man cannot move backwards. Only a king can.',
    'men-capture-forwards': 'In this game a man cannot capture backwards.',
    'men-cannot-take-kings': 'In this game a man cannot capture a king.',
    'kings-do-not-fly': 'In this game a king moves one square at a time.',
    'land-directly-behind': 'A king must land directly behind the piece that it takes.',
    'crowning-ends-move': 'Being crowned ends the move.',
    occupied: 'That square is taken.',
    blocked: 'That piece has no move.',
    'out-of-reach': 'That piece cannot go there.',
  },
  playInstead: (moves) => `Play ${moves.join(' or ')}.`,
  newGame: 'New Game',
  autoMove: 'Auto Move',
  undo: 'Undo',
  redo: 'Redo',
  takenBack: 'Move taken back.',
  steps: { first: 'First position', previous: 'Previous move', next: 'Next move', last: 'Last move' },
  moves: 'Moves',
  noMoves: 'No moves yet',
  newPosition: 'New position',
  timeLeft: (side) => `Time left for ${side}`,
  captured: (side, men, kings) =>
    `${side} has captured ${counted(men, 'man', 'men')}${kings > 0 ? ` and ${counted(kings, 'king')}` : ''}`,
  flip: 'Flip board',
  games: 'Games',
  gameNumber: (index) => `Game ${index}`,
  loading: 'Loading…',
  cannotLoad: (source, cause) => `Could not load ${source}: ${cause}`,
  problemAt: (line, cause) => `Line ${line}: ${cause}`,
};
