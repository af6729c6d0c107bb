// Analysis, review and the position editor.
import type { PositionWarning } from 'crownhead';
import type { Severity } from 'crownhead/engine';
import { counted } from './index.ts';

export const studyText = {
  cancel: 'Cancel',
  undo: 'Undo',
  start: 'the start',
  setUp: 'New position',
  versus: (first: string, second: string) => `${first || '?'} – ${second || '?'}`,
  won: (side: string) => `${side} won`,
  results: { black: 'Black won', white: 'White (Red) won', draw: 'Draw', unknown: 'No result' },
  pasted: 'Pasted games',
  badFen: (cause: string) => `this FEN cannot be read: ${cause}`,
  readWithProblems: (count: number, first: string) =>
    `The game was read with ${counted(count, 'problem', 'problems')}. ${first}`,
  setAside: (cause: string) =>
    `Part of your study data could not be read (${cause}). It is set aside, and is in every backup.`,
};

export const analysisText = {
  title: 'Analysis',
  tools: 'Study tools',
  tabs: { notes: 'Notes', review: 'Review', explorer: 'Explorer', tags: 'Tags' },
  analyseCurrent: 'Analyse the game in play',

  engine: 'Engine',
  deeper: 'Go deeper',
  toMove: (side: string) => `${side} to move`,
  depth: (toMove: string, depth: number, scoredFor: string) => `${toMove} · depth ${depth} · + is for ${scoredFor}`,
  solvedWin: (side: string, moves: number) => `Solved: ${side} wins in ${counted(moves, 'move', 'moves')}`,
  solvedDraw: 'Solved: a draw with best play',
  engineFailed: (cause: string) => `The engine stopped: ${cause}`,
  evaluation: (score: string, side: string) => `Evaluation: ${score} for ${side}`,
  noEvaluation: 'No evaluation',

  commentOn: (move: string) => `Comment on ${move}`,
  commentOnGame: 'Comment on the game',
  commentBefore: 'Comment before the move',
  marksLabel: 'Marks',
  marks: {
    '!': 'Good move',
    '?': 'Mistake',
    '!!': 'Brilliant move',
    '??': 'Blunder',
    '!?': 'Interesting move',
    '?!': 'Doubtful move',
  },
  promote: 'Move up',
  makeMain: 'Make main line',
  deleteMove: 'Delete',
  deleted: (move: string) => `Deleted ${move} and what followed.`,

  tags: { Event: 'Event', Site: 'Site', Date: 'Date', Round: 'Round' },
  result: 'Result',
  tagName: 'Another tag',
  tagValue: 'Its value',
  addTag: 'Add',
  badTagName: 'A tag’s name has only letters, digits and _.',
  derivedTag: 'This tag is written from the game itself.',

  open: 'New analysis',
  variant: 'Variant',
  newBoard: 'New board',
  paste: 'Paste a FEN or PDN',
  load: 'Open',
  currentGame: 'Game in play',
  fromLibrary: 'Library',
  fromFile: 'File…',
  kept: 'Whatever you edit is saved, and is in the library under “My analyses”.',

  more: 'Export, print and more',
  export: 'Export PDN',
  print: 'Print',
  findPosition: 'Find in the library',
  editPosition: 'Edit this position',
  playFromHere: 'Play from here',

  forked: 'This analysis was changed in another tab. This tab now has a copy of its own, and both are kept.',
  storage: {
    full: 'Storage is full, so this analysis is not being saved. You can go on, and export it.',
    blocked: 'Storage is blocked in this browser, so this analysis is not being saved. You can go on, and export it.',
  },
};

const severities: Record<Severity, string> = { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' };
const verdictOpening = (severity: Severity) => `${severities[severity]}: `;

export const reviewText = {
  about: 'The engine looks at every move of the main line, marks the mistakes and adds the better line at each.',
  noMoves: 'There are no moves to review yet.',
  start: 'Review game',
  again: 'Review again',
  progress: (done: number, total: number) => `Reviewing: ${done} of ${total} positions`,
  graph: 'Evaluation graph',
  mistakes: 'Mistakes',
  noMistakes: 'The engine found no mistakes.',
  verdictOpening,
  verdict: (severity: Severity, better: string, before: string, after: string) =>
    `${verdictOpening(severity)}${better} was better (${before} against ${after}).`,
  slip: (severity: Severity, side: string) => `${severities[severity]} by ${side}`,
  tryAgain: 'Try again',
  ask: (side: string, move: string) => `Find a better move for ${side} than ${move}`,
  verdicts: {
    judging: (move: string) => `Looking at ${move}…`,
    same: (move: string) => `${move} is the move that was played. Try another.`,
    weak: (move: string) => `${move} is not good enough. Try another.`,
    good: (move: string) => `Good: ${move} is as sound as the engine’s move.`,
    best: (move: string) => `Right: ${move} is the best move.`,
  },
  showBetter: 'Show the better line',
  nextMistake: 'Next mistake',
  backToGame: 'Back to the review',
};

export const editorText = {
  title: 'Position editor',
  help: 'Choose a piece and touch a square; touch it again to take the piece off. Pieces can also be dragged.',
  palette: 'What a touch does',
  piece: (side: string, isKing: boolean) => `${side} ${isKing ? 'king' : 'man'}`,
  move: 'Move pieces',
  erase: 'Remove pieces',
  variant: 'Variant',
  turn: 'Side to move',
  fen: 'FEN',
  badFen: (cause: string) => `This is not a FEN yet: ${cause}`,
  start: 'Start position',
  clear: 'Clear',
  reverse: 'Reverse colours',
  play: 'Play from here',
  analyse: 'Analyse',
  warnings: {
    'no-pieces': (side) => `${side} has no pieces.`,
    'too-many-pieces': (side) => `${side} has more pieces than a game starts with.`,
    'uncrowned-man': (side, squares) => `${side} has a man where it would have been crowned: ${squares}.`,
  } satisfies Record<PositionWarning['kind'], (side: string, squares: string) => string>,
  over: (why: string) => `There is nothing to play. ${why}`,
};
