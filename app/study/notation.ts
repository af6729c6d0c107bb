import type { Game, GameNode } from 'crownhead';
import { studyText } from '../text/study.ts';
import { known } from './tags.ts';

/** The marks that have a sign, in the order of their numbers from `$1`. */
export const SIGNS = ['!', '?', '!!', '??', '!?', '?!'] as const;

/** What programs keep in a comment for themselves, such as `[%eval +0.35]`. */
const COMMANDS = / ?\[%(?:clk|clock|emt|egt|mct|eval)\s[^\]]{0,80}\]/g;

export function signOf(mark: string): string {
  return mark.startsWith('$') ? (SIGNS[Number(mark.slice(1)) - 1] ?? mark) : mark;
}

/** What a person wrote in a comment. */
export function proseOf(comment: string): string {
  return comment.replace(COMMANDS, '');
}

/** A comment with other prose, and the same commands. */
export function withProse(comment: string, prose: string): string {
  const commands = comment.match(COMMANDS) ?? [];
  return [prose, ...commands.map((command) => command.trim())].filter(Boolean).join(' ');
}

export function opensPair({ position }: GameNode): boolean {
  return position.turn !== position.variant.firstTurn;
}

/** A move with its marks, such as `11-15!?`. */
export function markedMove({ notation, marks }: GameNode): string {
  return notation + marks.map((mark) => signOf(mark).replace('$', ' $')).join('');
}

/** A move with its number and marks, such as `3… 22-18?`. */
export function numberedMove(node: GameNode): string {
  if (!node.move) return node.parent ? studyText.setUp : studyText.start;
  return `${node.moveNumber}${opensPair(node) ? '.' : '…'}\u00a0${markedMove(node)}`;
}

/** The players, the starting side first, or else the event, or else nothing. */
export function titleOf({ tags, variant }: Game): string {
  const [black, white] = [known(tags.Black), known(tags.White)];
  if (!black && !white) return known(tags.Event);
  return variant.firstTurn === 'black' ? studyText.versus(black, white) : studyText.versus(white, black);
}
