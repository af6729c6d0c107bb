import { CrownheadError, quote } from '../rules/errors.ts';
import type { Move } from '../rules/move.ts';
import { matchSquares } from '../rules/notation.ts';
import { opponent, type Square } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variant.ts';
import type { Token } from './lexer.ts';
import { orRefusal } from './problem.ts';

/** The plies that one game may spend on trying the readings of its ambiguous captures. */
const LOOKAHEAD_BUDGET = 20_000;
const MOST_FORKS = 200;
const LATIN: Readonly<Record<string, string>> = { а: 'a', с: 'c', е: 'e' };

/** The moves that the text at one place may mean, and how many tokens that text is. */
export interface Reading {
  readonly moves: readonly Move[];
  readonly length: number;
}

/** Finds the moves that a game's tokens mean, in all the ways that people and programs write them. */
export class MoveReader {
  /** Lettered squares are seen from Black's side, as on sites that put whoever starts on ranks 1 to 3. */
  readonly #isTurned: boolean;
  #budget = LOOKAHEAD_BUDGET;

  constructor(start: Position, [first]: readonly Token[]) {
    const { layout, turn } = start;
    const name = first?.kind === 'move' && turn === 'black' ? namesIn(first.value).at(-1) : undefined;
    const square = name && /^[a-z]/.test(name) ? layout.parseSquare(name) : undefined;
    const isOnWhitesHalf = square !== undefined && layout.advance(square, 'white') <= layout.size / 2;
    this.#isTurned = isOnWhitesHalf && start.equals(Position.start(start.variant));
  }

  /** The readings of `plays[index]` that let the most of the following moves be played. */
  read(position: Position, plays: readonly Token[], index: number): Reading {
    const reading = this.#fitting(position, plays, index);
    if (reading.moves.length < 2) return reading;
    const reaches = reading.moves.map((move) => this.#reach(position.play(move), plays, index + reading.length, 1));
    const furthest = Math.max(...reaches);
    // Once the budget is spent, a reading that was cut short may be the right one.
    const rivals = reading.moves.filter((_, at) => reaches[at] !== furthest && this.#budget <= 0);
    return { ...reading, moves: [...reading.moves.filter((_, at) => reaches[at] === furthest), ...rivals] };
  }

  /** How many of a line's plays can be made. */
  countLegal(start: Position, plays: readonly Token[]): number {
    return this.#reach(start, plays, 0, 0);
  }

  /** Why a move is not legal. */
  refusal(position: Position, { value }: Token): string {
    const squares = this.#squares(position, value);
    const text = this.#isTurned && squares ? squares.join('-') : namesIn(value).join('-');
    const refusal = orRefusal(() => position.getMove(/^\w*\d-\w*\d/.test(text) && /\d$/.test(value) ? text : value));
    return `${quote(value)} cannot be played: ${refusal instanceof CrownheadError ? refusal.message : 'it is not a move'}`;
  }

  #reach(start: Position, plays: readonly Token[], from: number, forks: number): number {
    let position = start;
    let index = from;
    while (index < plays.length) {
      if (forks > MOST_FORKS) this.#budget = 0;
      if (forks > 0 && this.#budget-- <= 0) break;
      if (plays[index]!.kind === 'setup') {
        const next = orRefusal(() => setUp(position, plays[index]!));
        if (next instanceof CrownheadError) break;
        position = next;
        index++;
        continue;
      }
      const { moves, length } = this.#fitting(position, plays, index);
      if (moves.length === 0) break;
      index += length;
      if (moves.length > 1) return this.#reachOfBest(position, moves, plays, index, forks + 1);
      position = position.play(moves[0]!);
    }
    return index;
  }

  #reachOfBest(
    position: Position,
    moves: readonly Move[],
    plays: readonly Token[],
    from: number,
    forks: number,
  ): number {
    let furthest = from;
    for (const move of moves) {
      if (furthest < plays.length) furthest = Math.max(furthest, this.#reach(position.play(move), plays, from, forks));
    }
    return furthest;
  }

  #fitting(position: Position, plays: readonly Token[], index: number): Reading {
    const { value } = plays[index]!;
    const squares = this.#squares(position, value);
    if (!squares) return { moves: this.#byOriginFile(position, value), length: 1 };
    const legal = position.moves();

    // Some sites write each hop of a capture as a move. A reply cannot start where the last move ended.
    const route = [...squares];
    let length = 1;
    const mostHops = legal.reduce((most, { path }) => Math.max(most, path.length), 0);
    while (length < mostHops && plays[index + length]?.kind === 'move') {
      const [from, ...landings] = this.#squares(position, plays[index + length]!.value) ?? [];
      if (from !== route.at(-1)) break;
      route.push(...landings);
      length++;
    }
    const joined = length > 1 ? matchSquares(legal, route) : [];
    return joined.length > 0 ? { moves: joined, length } : { moves: matchSquares(legal, squares), length: 1 };
  }

  /** Russian books write `cd4` and `c:e5`, with only the file of the origin. */
  #byOriginFile(position: Position, text: string): Move[] {
    const [, file, name] = /^([a-h])[^a-w\d]?([a-h][1-8])$/.exec(inLatin(text)) ?? [];
    if (!name || this.#isTurned) return [];
    const { layout } = position;
    const target = layout.parseSquare(name);
    return position
      .moves()
      .filter(({ from, to }) => to === target && layout.algebraic(layout.cellOf(from))[0] === file);
  }

  #squares({ layout }: Position, text: string): Square[] | undefined {
    const squares: Square[] = [];
    for (const name of namesIn(text)) {
      const square = layout.parseSquare(name);
      if (square === undefined) return undefined;
      squares.push(this.#isTurned && /^[a-z]/.test(name) ? layout.count + 1 - square : square);
    }
    return squares.length > 1 && /\d$/.test(text) ? squares : undefined;
  }
}

const inLatin = (text: string) => text.toLowerCase().replace(/[асе]/g, (letter) => LATIN[letter]!);

/** The names of a move's squares. Signs are not judged, and `3228` is 32-28. */
function namesIn(text: string): string[] {
  return (/^\d{4}$/.test(text) ? text.match(/\d\d/g) : inLatin(text).match(/[a-w]?\d+/g)) ?? [];
}

/** The position that `/FEN "..."/` sets up. One that lists no pieces, as `B::`, only gives a side the move. */
export function setUp(position: Position, { value }: Token): Position {
  const fen = value.replace(/^[^"“”]*.|.[^"“”]*$/g, '');
  const next = Position.fromFen(fen, position.variant);
  if (!/^\s*[WB]\s*::\s*$/i.test(fen)) return next;
  return Position.fromSetup({ turn: next.turn, pieces: position.pieces, kingMoves: position.kingMoves }, next.variant);
}

/** Where a game with this FEN tag starts. If the side to move is `?`, it is the one that makes the first move. */
export function startOf(fen: string | undefined, variant: Variant, [first]: readonly Token[]): Position {
  if (fen === undefined || /^\s*\??\s*$/.test(fen)) return Position.start(variant);
  const position = Position.fromFen(fen, variant);
  if (!fen.trimStart().startsWith('?') || first?.kind !== 'move') return position;
  const mover = position.at(position.layout.parseSquare(namesIn(first.value)[0] ?? '') ?? 0)?.side;
  const turn = opponent(position.turn);
  return mover === turn ? Position.fromSetup({ turn, pieces: position.pieces }, variant) : position;
}
