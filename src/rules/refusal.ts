import { type Codes, sideCode } from './codes.ts';
import { quote } from './errors.ts';
import { generateMoves } from './generate.ts';
import { Geometry } from './geometry.ts';
import type { Move } from './move.ts';
import { gameOverError, MoveError, type MoveRule } from './move-error.ts';
import { isMove, type MoveInput, matchSquares, namesOf, squaresOf } from './notation.ts';
import type { Square } from './piece.ts';
import type { Position } from './position.ts';
import type { CapturePriority, Rules } from './variant.ts';
import { sideName } from './words.ts';

const CAPTURE_RULES: Record<CapturePriority | 'capture-compulsory' | 'capture-unfinished', string> = {
  'capture-compulsory': 'a capture is compulsory',
  'capture-unfinished': 'a capture must be finished',
  'most-pieces': 'the capture that takes the most pieces is compulsory',
  'most-kings': 'the capture that takes the most kings is compulsory',
  'most-value': 'the capture of the highest value is compulsory',
  'by-king': 'a capture with a king comes before one with a man',
  'earliest-kings': 'the capture that meets the kings first is compulsory',
};

/** If a refused move would be legal with one of these changes, that is the rule it broke. */
const PIECE_RULES: [MoveRule, Partial<Rules>, string][] = [
  ['king-move-limit', { kingMoveLimit: null }, 'that king has made all the plain moves in a row that it may'],
  ['men-capture-forwards', { backwardCapture: true }, 'a man cannot capture backwards'],
  ['men-cannot-take-kings', { menCaptureKings: true }, 'a man cannot capture a king'],
  ['kings-do-not-fly', { flyingKings: true }, 'a king moves one square at a time'],
  ['land-directly-behind', { kingLanding: 'anywhere' }, 'a king lands directly behind the piece that it takes'],
  ['crowning-ends-move', { crowningInCapture: 'continues' }, 'being crowned ends the move'],
];

const MOST_LISTED = 6;

const changedRules = new WeakMap<Rules, Map<string, Rules>>();

/** Explains why an input that fits no legal move, or several, is refused. */
export function refusal(position: Position, board: Codes, input: MoveInput): MoveError {
  const { layout, variant, turn } = position;
  const names = namesOf(input);
  if (!names) return new MoveError('not-a-move', `${quote(input)} is not a move; write one like ${example(position)}`);
  const squares = squaresOf(input, layout);
  if (!squares) {
    const name = names.find((name) => layout.parseSquare(name) === undefined);
    return new MoveError('no-such-square', `square ${quote(name)} is off the board or not playable`);
  }
  if (position.moves().length === 0) return gameOverError();

  const from = squares[0]!;
  const piece = position.at(from);
  if (!piece) return new MoveError('no-piece', `there is no piece on ${layout.nameOf(from)}`);
  if (piece.side !== turn) {
    return new MoveError(
      'wrong-turn',
      `it is ${sideName(turn, variant)}'s turn, and ${layout.nameOf(from)} is not theirs`,
    );
  }

  const fitting = matchSquares(position.moves(), squares);
  // An origin alone, as when a piece is dropped on a light square, fits all that piece's moves but asks for none.
  if (fitting.length > 0 && squares.length === 1) return wrongWay(position, from);
  if (fitting.length > 0) {
    return isMove(input)
      ? listing(position, 'out-of-reach', 'that move belongs to another position; here there is', fitting)
      : listing(position, 'ambiguous', `${quote(names.join('-'))} is ambiguous; give the whole move`, fitting);
  }

  const legalWith: Trial = (changes, named = squares) => {
    const geometry = Geometry.of(changed(variant, changes));
    return matchSquares(generateMoves(geometry, board, sideCode(turn)), named);
  };
  return brokenRule(position, squares, legalWith) ?? impossibleStep(position, from, squares.at(-1)!);
}

/** The moves that the refused squares, or others, would fit if the rules were changed. */
type Trial = (changes: Partial<Rules>, squares?: Square[]) => Move[];

function brokenRule(position: Position, squares: Square[], legalWith: Trial): MoveError | undefined {
  const { variant } = position;
  const legal = position.moves();
  const mustCapture = !variant.optionalCapture && legal[0]!.captures.length > 0;
  const captureRule = (rule: keyof typeof CAPTURE_RULES, moves = legal) =>
    listing(position, rule, CAPTURE_RULES[rule], moves);
  // The deciding priority is the last one without which, and those after it, the move would be legal.
  const priorityAgainst = (named: Square[]) =>
    variant.capturePriority.findLast(
      (_, index, all) => legalWith({ capturePriority: all.slice(0, index) }, named).length > 0,
    );

  if (mustCapture) {
    const priority = priorityAgainst(squares);
    if (priority) return captureRule(priority);
    const [loose] = legalWith({ optionalCapture: true });
    if (loose?.captures.length === 0) return captureRule('capture-compulsory');
    if (loose) {
      const own = matchSquares(legal, [loose.from]);
      if (own.length > 0) return captureRule('capture-unfinished', own);
      return captureRule(priorityAgainst([loose.from]) ?? 'capture-unfinished');
    }
  }
  for (const [rule, changes, message] of PIECE_RULES) {
    if (legalWith({ ...changes, optionalCapture: true }).length > 0) return new MoveError(rule, message);
  }
  if (!mustCapture) return undefined;
  const begun = squares.length > 2 ? legal.filter((move) => goesOnFrom(move, squares.slice(0, -1))) : [];
  return begun.length > 0 ? captureRule('capture-unfinished', begun) : captureRule('capture-compulsory');
}

/** Whether a move can start with these hops, and then has more. */
function goesOnFrom(move: Move, [from, ...hops]: readonly Square[]): boolean {
  const starts = (route: readonly Square[]) => route.length > hops.length && hops.every((hop, at) => hop === route[at]);
  return move.from === from && move.routes.some(starts);
}

function impossibleStep(position: Position, from: Square, to: Square): MoveError {
  const { layout, turn } = position;
  if (to !== from && position.at(to))
    return new MoveError('occupied', `there is already a piece on ${layout.nameOf(to)}`);
  if (!position.at(from)?.isKing && layout.advance(to, turn) < layout.advance(from, turn)) {
    return new MoveError('men-move-forwards', 'a man cannot move backwards');
  }
  return wrongWay(position, from);
}

function wrongWay(position: Position, from: Square): MoveError {
  const { layout } = position;
  const own = matchSquares(position.moves(), [from]);
  if (own.length === 0) return new MoveError('blocked', `the piece on ${layout.nameOf(from)} has no move`);
  return listing(position, 'out-of-reach', `the piece on ${layout.nameOf(from)} cannot go that way; it can play`, own);
}

function listing(position: Position, rule: MoveRule, message: string, moves: Move[]): MoveError {
  const shown = moves.slice(0, MOST_LISTED).map((move) => position.notate(move));
  const more = moves.length > MOST_LISTED ? ` or ${moves.length - MOST_LISTED} more` : '';
  return new MoveError(rule, `${message}: ${shown.join(' or ')}${more}`, moves);
}

function example(position: Position): string {
  const [move] = position.moves();
  return move ? position.notate(move) : '11-15';
}

/** Kept, because each new set of rules costs a new geometry. */
function changed(rules: Rules, changes: Partial<Rules>): Rules {
  const known = changedRules.get(rules) ?? new Map<string, Rules>();
  const key = JSON.stringify(changes);
  const result = known.get(key) ?? { ...rules, ...changes };
  changedRules.set(rules, known.set(key, result));
  return result;
}
