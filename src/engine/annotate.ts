import { markSign } from '../game/annotation.ts';
import { Game } from '../game/game.ts';
import type { NodeJson } from '../game/json.ts';
import { type GameNode, walkTree } from '../game/node.ts';
import { type Move, sameMove } from '../rules/move.ts';
import { EngineError } from './errors.ts';
import * as faults from './generated/faults.ts';
import { engineText } from './generated/words.ts';
import { formatScore, notateLine } from './result.ts';
import type { Mistake, Review, Severity } from './review.ts';
import type { Evaluation } from './searcher.ts';
import { sealVerdict, verdictOf, withoutVerdict } from './verdict.ts';

/** What to write into a game. */
export interface AnnotateReviewOptions {
  /** Gives each move its score for White, as `[%eval +0.35]`. True unless given. */
  readonly evaluations?: boolean | undefined;
  /** The comment on a mistake, in place of the usual one. */
  readonly describe?: ((mistake: Mistake) => string) | undefined;
  /**
   * The language of the comments; import its `crownhead/locales/*`, or give `describe`. Any but the usual English ones
   * then get a `[%verdict …]`, by which a later review replaces them.
   */
  readonly language?: string | undefined;
}

/** The mark that stands for each severity. */
export const SEVERITY_MARKS: Readonly<Record<Severity, string>> = Object.freeze({
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
});

const LONGEST_VARIATION = 8;
const OLD_EVALUATION = /\s*\[%eval [^\]]*\]/g;

/**
 * A copy of a game with its review written in: a mark, a comment and the better line at each mistake.
 * What people wrote is kept, and an earlier review's comments and marks are replaced. The copy has no players and no clock.
 */
export function annotateReview(game: Game, review: Review, options: AnnotateReviewOptions = {}): Game {
  const { evaluations = true, language, describe = (mistake) => describeMistake(mistake, language) } = options;
  const { clock: _, ...json } = game.toJSON();
  const nodes = [...json.nodes];
  const indexes = new Map([...walkTree(game.root)].map((node, index) => [node, index]));
  const mistakes = new Map(review.mistakes.map((mistake) => [mistake.node, mistake]));

  for (const { node, ...evaluation } of review.positions) {
    const index = indexes.get(node);
    if (index === undefined) throw new EngineError(faults.reviewOfAnotherGame());
    if (!node.move) continue;
    const mistake = mistakes.get(node);
    const kept = withoutVerdict(evaluations ? node.comment.replace(OLD_EVALUATION, '') : node.comment);
    const added = [
      mistake && (language ? sealVerdict(describe(mistake), mistake.severity) : describe(mistake)),
      evaluations && evaluation.line[0] && `[%eval ${storedScore(evaluation)}]`,
    ];
    const comment = [kept.trim(), ...added.filter((text) => text && !kept.includes(text))].filter(Boolean).join(' ');
    const earlier = verdictOf(node);
    const own = node.marks.filter((mark) => !earlier || mark !== SEVERITY_MARKS[earlier]);
    const needsMark = mistake && !own.some((mark) => !markSign(mark).startsWith('$'));
    const marks = needsMark ? [SEVERITY_MARKS[mistake.severity], ...own] : own;
    nodes[index] = { ...nodes[index], comment, marks };
    if (mistake) nodes.push(...variation(node.parent!, mistake.better.slice(0, LONGEST_VARIATION), indexes));
  }
  return Game.fromJSON({ ...json, nodes });
}

function describeMistake({ node, severity, better, before, after }: Mistake, language = 'en'): string {
  const move = node.parent!.position.notate(better[0]!);
  return engineText(language).verdict({
    severity,
    better: move,
    before: storedScore(before),
    after: storedScore(after),
  });
}

/** Other programs read these scores, and so does a later review, so a bound is written without its sign. */
function storedScore({ score, exact }: Evaluation): string {
  return formatScore({ score, exact });
}

/** A line as stored nodes, or none if the game already looks at its first move. */
function variation(parent: GameNode, line: readonly Move[], indexes: ReadonlyMap<GameNode, number>): NodeJson[] {
  if (parent.children.some(({ move }) => move && sameMove(move, line[0]!))) return [];
  return notateLine(parent.position, line).map((move, ply) =>
    ply === 0 ? { move, parent: indexes.get(parent)! } : { move },
  );
}
