import { Lexer, LIKE_TIME, type Token, type TokenKind } from './lexer.ts';
import { PDN_LIMITS } from './limits.ts';
import { standardName } from './tags.ts';

/** One game's share of a file, before any rules are applied to it. */
export interface GameText {
  readonly source: string;
  /** All of it, with any remarks above its tags and after its result. */
  readonly tokens: readonly Token[];
  /** What ended it: its result or `*`, the start of another game, the end of the file, or a limit on its size. */
  readonly endedBy: 'terminator' | 'next-game' | 'end' | 'limit';
}

const REMARKS: readonly TokenKind[] = ['comment', 'line-comment', 'title', 'text', 'time', 'punctuation'];
/** What a move's time may follow. */
const BEFORE_TIME: readonly (TokenKind | undefined)[] = [
  'move',
  'mark',
  'comment',
  'time',
  'open',
  'close',
  'text',
  'punctuation',
];
const LONE_DASH = /^[-\u2010-\u2015\u2212]{1,2}$/;
const MOST_PARENTHESES = 5 * PDN_LIMITS.moves;
/** `writePdn` spends two characters or more on a token, so only a heap of bare signs has more. */
const MOST_TOKENS = PDN_LIMITS.characters / 2;
const BLANK_LINE = /\n[^\S\n]*\n/;
const DATE = /^(?:\d\d?-\d\d?-(?:1[89]|20)\d\d|(?:1[89]|20)\d\d-\d\d?-\d\d?)$/;
const HEADING = /(?:game|partij|partie|partita|партия) (?:n[or]\.? ?|[#№] ?)?\d/iuy;

/** Finds where the first game of a text ends. Real files often lack the terminator that should show it. */
export class GameScanner {
  readonly #text: string;
  readonly #lexer: Lexer;
  readonly #tokens: Token[] = [];
  /** Where each tag's name is first among the tokens. */
  readonly #tagIndexes = new Map<string, number>();
  /** The index of the last tag that something parts from the tag before it. */
  #lastTagBlock = 0;
  #hasPlay = false;
  #hasComment = false;
  #moveNumber = 0;
  #depth = 0;
  #strayWords = 0;
  #parentheses = 0;

  constructor(text: string) {
    this.#text = text;
    this.#lexer = new Lexer(text);
  }

  /** How far into the text the answer of `scan` depends. */
  get reach(): number {
    return this.#lexer.reach;
  }

  scan(): GameText {
    for (;;) {
      const isBegun = this.#hasPlay || this.#tagIndexes.size > 0;
      const token = this.#inContext(isBegun ? this.#lexer.next() : this.#lexer.nextOutsideGame(), isBegun);
      if (token.kind === 'end') return this.#upTo(token.start, 'end');
      if (this.#isOneStrayTooMany(token)) return this.#upTo(token.start, 'limit');
      const nextGame = this.#startOfNextGame(token);
      if (nextGame) return this.#upTo(nextGame.start, 'next-game');
      this.#add(token);
      if (token.kind === 'result') return this.#upTo(this.#addAfterword(token), 'terminator');
    }
  }

  /** Some tokens mean one thing or another by what is round them. */
  #inContext(token: Token, isBegun: boolean): Token {
    const { kind, value } = token;
    const last = this.#tokens.at(-1);
    if (kind === 'close' && this.#depth === 0) return { ...token, kind: 'text' };
    if (kind === 'move' && DATE.test(value)) return { ...token, kind: 'text' };
    if (kind === 'move' && this.#hasPlay && LIKE_TIME.test(value) && BEFORE_TIME.includes(last?.kind)) {
      // A spread that adds a field takes several times the memory.
      return { kind, start: token.start, end: token.end, value, name: '', mayBeTime: true };
    }
    if (kind === 'text' && isBegun && this.#depth === 0 && LONE_DASH.test(value) && this.#isAtEndOfGame(token)) {
      return { ...token, kind: 'result', value: '*' };
    }
    if (kind === 'text' && /^\d+$/.test(value)) {
      const isAfterPair = last?.kind === 'move' && /^\d+$/.test(last.value);
      if (value.length === 4 && (last?.kind === 'number' || isAfterPair)) return { ...token, kind: 'move' };
      if (value.length < 4 && last?.kind !== 'text' && this.#lexer.isAtMove) return { ...token, kind: 'number' };
    }
    if (kind !== 'result') return token;

    if (!isBegun && !this.#hasComment) return { ...token, kind: value === '*' ? 'punctuation' : 'title' };
    const isOnMove = value === '*' && last?.end === token.start && (last.kind === 'move' || last.kind === 'mark');
    if (!isOnMove && this.#depth === 0) return token;
    if (startsGame(this.#lexer.peek())) return token;
    return value === '*' ? { ...token, kind: 'mark', value: '$7' } : { ...token, kind: 'text' };
  }

  /** A dash stands for a result that is not known, if no more of the game follows it. */
  #isAtEndOfGame(dash: Token): boolean {
    const next = this.#lexer.peek();
    const isTagged = this.#tokens[this.#tagIndexes.get('Result') ?? -1]?.value === dash.value;
    return startsGame(next) || (isTagged && this.#hasPlay && !['move', 'number', 'result'].includes(next.kind));
  }

  /** Parentheses count too where they nest too deeply to be read or are too many to hold moves, and so do spare tokens. */
  #isOneStrayTooMany({ kind }: Token): boolean {
    const isSpare = kind === 'open' && (this.#depth > PDN_LIMITS.nesting || ++this.#parentheses > MOST_PARENTHESES);
    const isStray = kind === 'text' || kind === 'punctuation' || isSpare || this.#tokens.length >= MOST_TOKENS;
    return isStray && ++this.#strayWords > PDN_LIMITS.strayWords;
  }

  #startOfNextGame(token: Token): Token | undefined {
    if (token.kind === 'number' && this.#hasPlay && this.#moveNumber > 1 && Number.parseInt(token.value, 10) === 1) {
      const gap = this.#gapBefore(token);
      return (this.#depth === 0 ? gap.includes('\n') : BLANK_LINE.test(gap)) ? token : undefined;
    }
    if (token.kind === 'text' && this.#isHeading(token)) return token;
    if (token.kind !== 'tag') return undefined;
    if (this.#hasPlay) return token;
    // A game may be tags alone. The next one shows itself by repeating a tag of an earlier block.
    const isApart = this.#tokens.at(-1)?.kind !== 'tag' || BLANK_LINE.test(this.#gapBefore(token));
    if (isApart) this.#lastTagBlock = this.#tokens.length;
    const isRepeat = (this.#tagIndexes.get(token.name) ?? this.#lastTagBlock) < this.#lastTagBlock;
    return isRepeat ? (this.#tokens[this.#lastTagBlock] ?? token) : undefined;
  }

  /** Games typed from a book have no tags, and often no move numbers, but each is under a line such as "Game 2". */
  #isHeading(token: Token): boolean {
    if (!this.#hasPlay || this.#depth > 0 || this.#tagIndexes.size > 0) return false;
    HEADING.lastIndex = token.start;
    return HEADING.test(this.#text) && BLANK_LINE.test(this.#gapBefore(token));
  }

  #add(token: Token): void {
    const { kind, name } = token;
    if (kind === 'tag' && !this.#tagIndexes.has(name)) this.#tagIndexes.set(name, this.#tokens.length);
    else if (kind === 'move' || kind === 'setup' || kind === 'unclosed-comment') this.#hasPlay = true;
    else if (kind === 'comment') this.#hasComment = true;
    else if (kind === 'open') this.#depth++;
    else if (kind === 'close') this.#depth--;
    else if (kind === 'number' && this.#depth === 0) this.#moveNumber = Number.parseInt(token.value, 10);
    this.#tokens.push(token);
  }

  /** Remarks after a result are this game's if they are times, are on its line or end the file. Gives where they end. */
  #addAfterword(result: Token): number {
    const remarks: Token[] = [];
    let hasComment = false;
    let token = this.#lexer.nextAfterResult();
    // A comment and then a result is a game of its own.
    while (REMARKS.includes(token.kind) || (token.kind === 'result' && !hasComment)) {
      if (remarks.length > PDN_LIMITS.strayWords) break;
      hasComment ||= token.kind === 'comment';
      const isResult = token.kind === 'result';
      remarks.push(isResult ? { ...token, kind: token.value === '*' ? 'punctuation' : 'text' } : token);
      token = this.#lexer.nextAfterResult();
    }
    let end = result.end;
    for (const remark of remarks) {
      const isOnLine = !this.#text.slice(end, remark.start).includes('\n');
      const isOwn = remark.kind === 'time' || (isOnLine && (token.kind === 'tag' || remark.kind !== 'comment'));
      if (token.kind !== 'end' && !isOwn) break;
      this.#tokens.push(remark);
      end = remark.end;
    }
    return end;
  }

  #gapBefore(token: Token): string {
    return this.#text.slice(this.#tokens.at(-1)?.end, token.start).replaceAll('\\r', '').replaceAll('\\n', '\n');
  }

  #upTo(end: number, endedBy: GameText['endedBy']): GameText {
    const source = this.#text.slice(0, end);
    const tokens = this.#tokens.filter((token) => token.start < end);
    return { source, tokens: endedBy === 'terminator' ? tokens : withOwnResult(source, tokens), endedBy };
  }
}

function startsGame({ kind, value }: Token): boolean {
  return kind === 'tag' || kind === 'end' || value === '1.';
}

/** Scores such as Delft's `4-6` look like moves. At the very end, what the Result tag says is the result. */
function withOwnResult(source: string, tokens: Token[]): Token[] {
  const value = tokens.find(({ name }) => name !== '' && standardName(name) === 'Result')?.value.trim();
  const end = tokens.at(-1)?.end ?? 0;
  if (!value || !/\d/.test(value) || !source.endsWith(value, end)) return tokens;
  const start = end - value.length;
  const index = tokens.findLastIndex((token) => token.start === start);
  const isPlain =
    index >= 0 && tokens.slice(index).every(({ kind }) => kind === 'move' || kind === 'text' || kind === 'time');
  return isPlain ? [...tokens.slice(0, index), { kind: 'result', start, end, value, name: '' }] : tokens;
}

/** Whether there is anything to it but prose. */
export function isGame({ tokens }: GameText): boolean {
  return tokens.some(({ kind }) => ['tag', 'move', 'setup', 'result', 'comment'].includes(kind));
}
