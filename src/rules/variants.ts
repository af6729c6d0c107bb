import type { Ending, MoveLimit, Variant, VariantName } from './variant.ts';

const kingsOnly = (moves: number): MoveLimit => ({ moves, restartedBy: 'capture-or-man-move' });

const loneKing = (moves: number, against: Omit<Extract<Ending, { kind: 'lone-king' }>, 'kind'>): MoveLimit => ({
  moves,
  restartedBy: 'nothing',
  ending: { kind: 'lone-king', ...against },
});

const bothHaveKings = (moves: number, least: number, most: number): MoveLimit => ({
  moves,
  restartedBy: 'capture-or-crowning',
  ending: { kind: 'kings-on-both-sides', pieces: [least, most] },
});

const english: Variant = {
  name: 'english',
  title: 'English checkers',
  houseRules: {},
  whiteShownAs: 'red',
  captureSign: 'x',
  size: 8,
  squares: 'dark',
  mirrored: false,
  numberedFrom: 'top-left',
  notation: 'numeric',
  rows: 3,
  emptyBackRow: false,
  firstTurn: 'black',
  directions: 'diagonal',
  optionalCapture: false,
  backwardCapture: false, // WCDF 1.17-1.20
  menCaptureKings: true,
  flyingKings: false,
  kingLanding: 'anywhere',
  capturePriority: [],
  crowningInCapture: 'stops',
  capturedLeave: 'after-move',
  reversalInCapture: true,
  kingMoveLimit: null,
  goal: 'last-move',
  repetitions: 3, // WCDF 1.32
  moveLimits: [kingsOnly(40)],
  oneEachDraws: 'never',
};

const casual: Variant = {
  ...english,
  name: 'casual',
  title: 'Casual checkers',
  rows: 2,
  optionalCapture: true,
  moveLimits: [{ ...kingsOnly(5), timesSize: true }],
};

const international: Variant = {
  ...english,
  name: 'international',
  title: 'International draughts',
  whiteShownAs: 'white',
  size: 10,
  rows: 4,
  firstTurn: 'white',
  backwardCapture: true, // FMJD 4.1-4.15
  flyingKings: true,
  capturePriority: ['most-pieces'],
  crowningInCapture: 'passes',
  moveLimits: [
    kingsOnly(25), // FMJD 6.1-6.4
    loneKing(16, { pieces: [3, 3], kings: 1 }),
    loneKing(5, { pieces: [1, 2], kings: 1 }),
  ],
};

const russian: Variant = {
  ...international,
  name: 'russian',
  title: 'Russian draughts',
  captureSign: ':',
  size: 8,
  rows: 3,
  notation: 'algebraic',
  capturePriority: [],
  crowningInCapture: 'continues',
  moveLimits: [
    kingsOnly(15), // FMJD-64 7.2.3-7.2.8
    loneKing(15, { pieces: [3, 4096], kings: 3 }),
    bothHaveKings(30, 4, 5),
    bothHaveKings(60, 6, 7),
    loneKing(5, { pieces: [3, 3], kings: 1, longDiagonal: 'lone-king' }),
    loneKing(5, { pieces: [1, 2], kings: 1 }),
  ],
};

const brazilian: Variant = {
  ...russian,
  name: 'brazilian',
  title: 'Brazilian draughts',
  captureSign: 'x',
  capturePriority: ['most-pieces'],
  crowningInCapture: 'passes',
};

const pool: Variant = {
  ...english,
  name: 'pool',
  title: 'Pool checkers',
  whiteShownAs: 'white',
  backwardCapture: true, // APCA 14-23
  flyingKings: true,
  crowningInCapture: 'passes',
  moveLimits: [kingsOnly(30), loneKing(13, { pieces: [3, 3], kings: 3 })], // APCA 26
};

const italian: Variant = {
  ...english,
  name: 'italian',
  title: 'Italian draughts',
  whiteShownAs: 'white',
  mirrored: true,
  firstTurn: 'white',
  menCaptureKings: false, // FID 5.3
  capturePriority: ['most-pieces', 'by-king', 'most-kings', 'earliest-kings'], // FID 6.6-6.9
  repetitions: 4, // FID 9.3
};

const czech: Variant = {
  ...english,
  name: 'czech',
  title: 'Czech draughts',
  whiteShownAs: 'white',
  notation: 'algebraic',
  firstTurn: 'white',
  flyingKings: true,
  capturePriority: ['by-king'],
};

const spanish: Variant = {
  ...czech,
  name: 'spanish',
  title: 'Spanish draughts',
  mirrored: true,
  numberedFrom: 'bottom-right',
  notation: 'numeric',
  capturePriority: ['most-pieces', 'most-kings'],
  moveLimits: [
    { moves: 20, restartedBy: 'capture-or-crowning' }, // The Portuguese rules, FPD 3.2
    loneKing(12, { pieces: [3, 3], kings: 3, longDiagonal: 'stronger-side' }),
  ],
};

const thai: Variant = {
  ...english,
  name: 'thai',
  title: 'Thai draughts',
  whiteShownAs: 'white',
  captureSign: '-',
  numberedFrom: 'bottom-right',
  rows: 2,
  flyingKings: true,
  kingLanding: 'directly-behind',
  capturedLeave: 'at-once',
};

const turkish: Variant = {
  ...czech,
  name: 'turkish',
  title: 'Turkish draughts',
  squares: 'all',
  rows: 2,
  emptyBackRow: true,
  directions: 'orthogonal',
  capturePriority: ['most-pieces'],
  crowningInCapture: 'passes',
  capturedLeave: 'at-once',
  reversalInCapture: false,
  oneEachDraws: 'pieces',
};

const frisian: Variant = {
  ...international,
  name: 'frisian',
  title: 'Frisian draughts',
  directions: 'frisian', // Frisian rules 7-14
  capturePriority: ['most-value', 'by-king'],
  kingMoveLimit: 3, // 17
  repetitions: null,
  moveLimits: [loneKing(7, { pieces: [2, 2], kings: 2 })], // 18, 21
  oneEachDraws: 'safe-kings',
};

/** Every built-in variant, by name. */
export const variants: Readonly<Record<VariantName, Variant>> = deepFreeze({
  english,
  casual,
  international,
  russian,
  brazilian,
  pool,
  italian,
  spanish,
  czech,
  thai,
  frisian,
  frysk: { ...frisian, name: 'frysk', title: 'Frysk!', rows: 1 },
  turkish,
  canadian: { ...international, name: 'canadian', title: 'Canadian draughts', size: 12, rows: 5 },
  antidraughts: { ...international, name: 'antidraughts', title: 'Antidraughts', goal: 'no-move', moveLimits: [] },
  breakthrough: {
    ...international,
    name: 'breakthrough',
    title: 'Breakthrough',
    goal: 'first-king',
    repetitions: null,
    moveLimits: [],
  },
});

/** Variants are shared by every game, so nothing in one may change. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
