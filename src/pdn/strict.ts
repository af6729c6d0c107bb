import { quote } from '../rules/errors.ts';
import { Layout } from '../rules/layout.ts';
import type { Variant } from '../rules/variant.ts';
import type { Token, TokenKind } from './lexer.ts';
import type { Finding } from './problem.ts';
import type { GameText } from './scan.ts';

type Form = readonly [pattern: RegExp, rule: string];

const NEVER = /(?!)/;
const SPACE = String.raw`[ \t\n]*`;

/** The tokens of the standard's grammar for reading. */
const FORMS: Partial<Record<TokenKind, Form>> = {
  tag: [/^\[\s*[A-Z]\w*\s*"[^"]*(?:(?<=\\)"[^"]*)*"\s*\]$/, 'a tag is [Name "value"], with \\" for a quote within'],
  number: [/^\d+\.(?:\.\.)?$/, 'a move number ends in . or ...'],
  ellipsis: [/^\.\.\.$/, 'a move that is left out is ...'],
  mark: [/^[^*]/, 'a forced move is marked $7, not *'],
  setup: [/^[^“”]*$/, 'a setup has straight quotes'],
  result: [/^(?:\*|1-0|0-1|1\/2-1\/2|2-0|0-2|1-1|0-0)$/, 'a game ends with *, 1-0, 0-1, 1/2-1/2, 2-0, 0-2, 1-1 or 0-0'],
  comment: [/^[^}]*\}$/, 'comments do not nest'],
  'line-comment': [/^%/, 'a line comment starts with %'],
  title: [NEVER, 'text belongs in { }'],
  text: [NEVER, 'text belongs in { }'],
  punctuation: [NEVER, 'it means nothing here'],
};

/** Where a game departs from the PDN 3.0 grammar for reading. */
export function departuresIn({ source, tokens, endedBy }: GameText, variant: Variant): Finding[] {
  const findings: Finding[] = [];
  const depart = (at: number, message: string) => findings.push({ at, cause: 'nonstandard', message });
  const forms = { ...FORMS, move: moveForm(variant) };

  let end = 0;
  for (const token of tokens) {
    const text = source.slice(token.start, token.end);
    const [pattern, rule] = forms[token.kind] ?? [];
    if (/[^ \t\n]/.test(source.slice(end, token.start))) depart(end, 'only spaces, tabs and line ends are blank');
    if (pattern && !pattern.test(text)) depart(token.start, `${quote(text)} is not standard: ${rule}`);
    end = token.end;
  }

  const grammar = tokens.filter(({ kind }) => kind !== 'line-comment' && forms[kind]?.[0] !== NEVER);
  for (const [index, token] of grammar.entries()) {
    const rule = brokenOrder(grammar[index - 1], token, grammar[index + 1]);
    if (rule) depart(token.start, `${quote(source.slice(token.start, token.end))} is out of place: ${rule}`);
  }
  // To the grammar, two games of tags alone are one.
  if (endedBy === 'next-game' && grammar.at(-1)?.kind !== 'result' && grammar.some(({ kind }) => kind !== 'tag')) {
    depart(end, 'the game does not end with * or a result before the next one starts');
  }
  return findings;
}

function brokenOrder(before: Token | undefined, { kind, value }: Token, after: Token | undefined): string | undefined {
  const isMove = (token?: Token) => token?.kind === 'move' || token?.kind === 'ellipsis';
  if (kind === 'number' && !isMove(after)) return 'a move must follow its number';
  if (kind === 'mark' && !value.startsWith('$') && !isMove(before)) return 'a mark must follow its move';
  if (kind === 'tag' && before && before.kind !== 'tag') return 'tags come first in a game';
  if (kind === 'open' && after?.kind === 'close') return 'a variation cannot be empty';
  return before?.kind === 'result' ? 'the game has ended' : undefined;
}

/** The grammar knows only boards of up to 99 numbers or 8 letters, and has no room for Thai's long captures. */
function moveForm(variant: Variant): Form {
  const isLarge = Layout.of(variant).count > 99 || (variant.notation === 'algebraic' && variant.size > 8);
  const square = isLarge ? String.raw`[a-w]?\d+` : String.raw`(?:[a-h][1-8]|[1-9]\d?|0[1-9])`;
  const steps = `${SPACE}-${SPACE}${square}|(?:${SPACE}[x:${variant.captureSign}]${SPACE}${square})+`;
  return [new RegExp(`^(?:${square}(?:${steps})|(?:[a-h][1-8]){2})$`), 'a move is like 11-15, 15x22x31 or c3:e5'];
}
