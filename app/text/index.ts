// The catalogue: every word that the app shows is in this folder. This file has what the first board needs, and
// each other file loads with the screens that use it.
import type { VariantName } from 'crownhead';
import type { BoardWords } from 'crownhead/board';
import { viewWords } from 'crownhead/views';

export const number = (count: number): string => count.toLocaleString('en');
export const counted = (count: number, one: string, many: string): string =>
  `${number(count)} ${count === 1 ? one : many}`;

export const text = {
  name: 'Crownhead',
  pageTitle: (screen: string) => (screen === 'Crownhead' ? screen : `${screen} · Crownhead`),
  // The views and the board bring their own English. A translation replaces it here.
  views: viewWords,
  board: {} satisfies Partial<BoardWords>,
  loading: 'Loading…',
  menu: 'Menu',
  toGame: 'Game',
  backToGame: 'Back to the game',
  close: 'Close',
  reload: 'Reload',
  shortcuts: 'Keyboard shortcuts',
  screenFailed: 'This screen could not be loaded',
  noSuchScreen: 'There is no screen at that address.',
  badAddress: (cause: string) => `The position in this address cannot be read: ${cause}`,
  failed: (cause: string) => `That did not work: ${cause}`,
  badSize: 'The size must be a whole number from 4 to 64, so this board is 8x8.',

  variants: {
    english: 'English checkers',
    casual: 'Casual checkers',
    international: 'International',
    russian: 'Russian draughts',
    brazilian: 'Brazilian draughts',
    pool: 'Pool checkers',
    italian: 'Italian draughts',
    spanish: 'Spanish draughts',
    czech: 'Czech draughts',
    thai: 'Thai draughts',
    frisian: 'Frisian draughts',
    frysk: 'Frysk!',
    turkish: 'Turkish draughts',
    canadian: 'Canadian draughts',
    antidraughts: 'Antidraughts',
    breakthrough: 'Breakthrough',
  } satisfies Record<VariantName, string>,
  withSize: (variant: string, size: number) => `${variant} ${size}×${size}`,
  withHouseRules: (variant: string) => `${variant}, house rules`,
  you: 'You',
  computer: (level: number) => `Computer, level ${level}`,

  play: {
    pause: 'Pause',
    goOn: 'Go on',
    resume: 'Resume',
    gamePaused: 'The game is paused',
    share: 'Share',
    hint: 'Hint',
    hintIs: (move: string) => `Hint: ${move}`,
    seeking: 'Thinking…',
    latest: 'Last move',
    flip: 'Flip',
    offerDraw: 'Offer draw',
    drawQuestion: (side: string) => `${side}, do you accept a draw?`,
    drawDeclined: 'The computer declines the draw and plays on.',
    accept: 'Accept',
    resign: 'Resign',
    resignQuestion: (side: string) => `Resign this game as ${side}?`,
    playOn: 'Play on',
    rematch: 'Rematch',
    review: 'Review',
    otherGame: 'Set up',
    seeRule: 'See the rule',
    optionalJumps: 'Switch off “Jumps are compulsory”',
  },

  storage: {
    full: 'Storage is full, so this game is not being saved. You can play on.',
    blocked: 'Storage is blocked in this browser, so this game is not being saved. You can play on.',
    export: 'Export game',
    forked: 'This game went on in another tab. This tab now has a copy of its own, and both are kept.',
    setAside: (cause: string) => `A saved game could not be read (${cause}). It is set aside, and is in every backup.`,
    unknownVersion: 'it is from another version',
    damaged: 'it is damaged',
    settingsNotKept: 'Storage is blocked or full, so this setting lasts only until you leave.',
  },
};
