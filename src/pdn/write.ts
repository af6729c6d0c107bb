import type { Game } from '../game/game.ts';
import { checkGame } from '../game/setup.ts';
import type { Tags } from '../game/tree.ts';
import { CrownheadError, checkOptions } from '../rules/errors.ts';
import { sameVariant } from '../rules/house-rules.ts';
import { escapeTag } from './escape.ts';
import { tagsOfVariant, variantInTags } from './game-type.ts';
import { moveText } from './movetext.ts';
import { orRefusal } from './problem.ts';
import { parseResult, resultOf, resultText } from './result.ts';
import { startOf, usualStart } from './setup.ts';
import { withStandardNames } from './tags.ts';

/** How to write PDN. */
export interface WriteOptions {
  /** What ends a game: `*`, as the standard asks and unless given, or its result, as older programs expect. */
  readonly terminator?: 'asterisk' | 'result' | undefined;
}

/**
 * Writes a game, or several, as PDN 3.0 that reads back with the same tree, tags and comments.
 * Tags for the variant, the starting position and the result are added where they are missing.
 * Each game ends with a blank line, so the texts of several calls can be joined.
 */
export function writePdn(games: Game | Iterable<Game>, options: WriteOptions = {}): string {
  checkOptions(options, "{ terminator: 'result' }");
  return Array.from(isList(games) ? games : [games], (game) => writeGame(game, options)).join('');
}

function isList(games: Game | Iterable<Game>): games is Iterable<Game> {
  return typeof games === 'object' && games !== null && Symbol.iterator in games;
}

function writeGame(game: Game, { terminator }: WriteOptions): string {
  checkGame(game);
  const tags = { ...withStandardNames(game.tags) };
  const result = resultOf(game);
  // PDN has no other place for a resignation, so that overrules a tag which says that the game goes on.
  const isDeclared = (game.mainLine.at(-1) ?? game.root).declared !== null;
  if (result && (tags.Result === undefined || (isDeclared && !parseResult(tags.Result))))
    tags.Result = resultText(result, game.variant);
  const header = Object.entries(withStart(withVariant(tags, game), game))
    .map(([name, value]) => `[${name} "${escapeTag(value)}"]\n`)
    .join('');
  const hasResult = terminator === 'result' && parseResult(tags.Result ?? '');
  const stated = /^(?:[12]-0|0-[12]|1-1|1\/2-1\/2)$/.test(tags.Result ?? '') && tags.Result;
  return `${header}\n${moveText(game.root, hasResult ? stated || resultText(result, game.variant) : '*')}\n\n`;
}

/** Tags stay as they are if they tell the truth, or if they are the very thing that kept the game from being read. */
function withVariant(tags: Tags, { variant, root }: Game): Tags {
  const named = orRefusal(() => variantInTags(tags));
  const needed = tagsOfVariant(variant);
  if (named instanceof CrownheadError && root.children.length === 0) return tags;
  if (named && !(named instanceof CrownheadError) && sameVariant(named, variant)) {
    const otherNotation = variant.notation === 'numeric' ? /,\s*[AS]\d/i : /,\s*[NS]\d/i;
    return tags.GameType === undefined || otherNotation.test(tags.GameType) ? { ...tags, ...needed } : tags;
  }
  const { HouseRules = '', ...others } = tags;
  const isStale = orRefusal(() => variantInTags({ HouseRules })) !== undefined;
  return { ...(isStale ? others : tags), ...needed };
}

function withStart(tags: Tags, { variant, root }: Game): Tags {
  const stated = orRefusal(() => startOf(tags.FEN, variant, []));
  const isUsual = root.position.equals(usualStart(variant));
  if (stated instanceof CrownheadError && isUsual && root.children.length === 0) return tags;
  // With no FEN tag, a setup that comes first would be taken for the start.
  const isNeeded = tags.FEN === undefined && root.children[0]?.move === null;
  const isTrue = !(stated instanceof CrownheadError) && stated.equals(root.position);
  // The standard reads more forms of FEN than it writes.
  const isClean = !/[\s.?]|^start$/.test(tags.FEN ?? '');
  return isTrue && isClean && !isNeeded ? tags : { ...tags, FEN: root.position.fen };
}
