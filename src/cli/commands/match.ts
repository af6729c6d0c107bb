import { appendFileSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../../engine/levels.ts';
import type { Game } from '../../game/game.ts';
import { writePdn } from '../../pdn/index.ts';
import { CrownheadError, quote } from '../../rules/errors.ts';
import { getVariant } from '../../rules/house-rules.ts';
import { counted } from '../../rules/words.ts';
import {
  bookOption,
  depthOption,
  hashOption,
  type LimitOptions,
  nodesOption,
  type SetupOptions,
  setupOf,
  tablePiecesOption,
  tablesOption,
  threadsOption,
  timeOption,
} from '../engine-options.ts';
import { fileError, isSameFile } from '../files.ts';
import * as faults from '../generated/faults.ts';
import { type Conditions, startLevel } from '../match/contestant.ts';
import { type Params, startHub } from '../match/hub-contestant.ts';
import { drawOpenings, readOpenings } from '../match/openings.ts';
import { describeSprt, type Hypotheses, sprtOption } from '../match/pairs.ts';
import { type Entry, Referee } from '../match/referee.ts';
import { eloOf, gamesIn, scoreOf, standing, summary } from '../match/tally.ts';
import { type PositionOptions, variantOption, wholeNumber } from '../options.ts';
import { ProgressLine } from '../progress-line.ts';
import { print, printJson, warn } from '../terminal.ts';

interface MatchOptions extends LimitOptions, PositionOptions, SetupOptions {
  readonly openings?: string;
  readonly openingPlies?: number;
  readonly games?: number;
  readonly sprt?: Hypotheses;
  readonly pdn?: string;
  readonly firstParam?: Params;
  readonly secondParam?: Params;
  readonly concurrency: number;
  readonly seed: number;
  readonly maxPlies: number;
  readonly timeout: number;
  readonly book: boolean;
  readonly json?: boolean;
}

/** A level's number, or a command line. */
type Who = number | string;

const USUAL_TIME_MS = 100;
const USUAL_GAMES = 100;
/** Enough to tell leads that are 15 Elo apart, as a rule. Their openings are drawn before the first game. */
const SEQUENTIAL_GAMES = 2000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export default new Command('match')
  .description('play two engines against each other, each opening twice with colours swapped')
  .argument('<first>', `level:1 to level:${LEVELS.length}, or a command in quotes that speaks Hub`, parseWho)
  .argument('<second>', 'the same for its opponent', parseWho)
  .addOption(variantOption())
  .option('--openings <file>', 'a FEN on each line; unless given, balanced openings are drawn by lot')
  .addOption(
    new Option('--opening-plies <count>', 'how long those are; 4 unless given, or an English three-move ballot')
      .argParser(wholeNumber(1, 100))
      .conflicts('openings'),
  )
  .option(
    '-g, --games <count>',
    `unless given, two for each opening in the file, or ${USUAL_GAMES}, or ${SEQUENTIAL_GAMES} with --sprt`,
    wholeNumber(1),
  )
  .addOption(sprtOption())
  .addOption(timeOption(`time for each move; ${USUAL_TIME_MS} unless a limit is given`))
  .addOption(depthOption())
  .addOption(nodesOption())
  .option('--pdn <file>', 'replace this file with the games, each as it ends; - is stdout')
  .option('-c, --concurrency <count>', 'games at a time; no more than one for each core', wholeNumber(1, 256), 1)
  .option('--first-param <name=value>', 'set a Hub parameter of the first engine; may be repeated', parseParam)
  .option('--second-param <name=value>', 'the same for the second', parseParam)
  .option('--seed <number>', "for drawn openings, and for the levels' choices", wholeNumber(0, 2 ** 31), 1)
  .option('--max-plies <count>', 'call a game this long a draw', wholeNumber(1), 1000)
  .option('--timeout <seconds>', 'stop if an engine is this late with an answer', wholeNumber(1, 86_400), 60)
  .addOption(hashOption())
  .addOption(threadsOption())
  .addOption(tablesOption())
  .addOption(tablePiecesOption())
  .addOption(bookOption())
  .option('--json', 'print the result as JSON')
  .action(async (first: Who, second: Who, options: MatchOptions, command: Command) => {
    const { depth, nodes, pdn, seed, concurrency } = options;
    if (pdn && options.openings && (await isSameFile(pdn, options.openings))) {
      command.error('--pdn would write over the openings; name another file');
    }
    if ((options.firstParam && typeof first === 'number') || (options.secondParam && typeof second === 'number')) {
      command.error('a built-in level has no Hub parameters');
    }
    const variant = getVariant(options.variant ?? 'english');
    const limits = { depth, nodes, timeMs: options.time ?? (depth || nodes ? undefined : USUAL_TIME_MS) };
    const conditions = {
      variant,
      limits,
      book: options.book,
      setup: setupOf(options),
      timeoutMs: options.timeout * 1000,
    };
    const usualGames = options.sprt ? SEQUENTIAL_GAMES : USUAL_GAMES;
    const openings = options.openings
      ? await readOpenings(options.openings, variant)
      : await drawOpenings(variant, Math.ceil((options.games ?? usualGames) / 2), seed, options.openingPlies);
    const wanted = options.games ?? (options.openings ? 2 * openings.length : usualGames);
    const games = gamesToPlay(wanted, openings.length, options.sprt !== undefined && limits.timeMs === undefined);

    const record = pdn === undefined ? () => {} : recorder(pdn);
    const progress = new ProgressLine();
    const referee = new Referee({
      entries: [entryOf(first, options.firstParam, conditions), entryOf(second, options.secondParam, conditions)],
      openings,
      games,
      sprt: options.sprt,
      concurrency,
      seed,
      mostPlies: options.maxPlies,
      onGame(game) {
        record(game);
        progress.update(() => `${gamesIn(tally)} of ${games}: ${standing(tally)}`);
      },
    });
    const { tally } = referee;
    for (const name of STOP_SIGNALS)
      process.once(name, () => referee.stop(new CrownheadError(faults.matchInterrupted())));
    try {
      await referee.run();
    } finally {
      progress.done();
      const played = gamesIn(tally);
      const { pairs, sprt } = referee;
      if (played > 0 && played < games && !sprt?.accepted) warn(`The match stopped after ${played} of ${games} games.`);
      if (played > 0 && options.json)
        await printJson({ ...tally, games: played, score: scoreOf(tally), elo: eloOf(tally), pairs, sprt });
      else if (played > 0) await print(sprt ? `${summary(tally)}\n${describeSprt(sprt)}` : summary(tally));
    }
  });

/** With no time limit, an opening may give the same games again, which a sequential test would take for new evidence. */
function gamesToPlay(wanted: number, openings: number, mustDiffer: boolean): number {
  if (wanted <= 2 * openings) return wanted;
  const outcome = mustDiffer ? `a test with no time limit has at most ${2 * openings} games` : 'some are played again';
  warn(`With only ${counted(openings, 'opening')}, ${outcome}.`);
  return mustDiffer ? 2 * openings : wanted;
}

function parseWho(text: string): Who {
  const [, level] = /^(?:level[:= ]?)?(\d+)$/i.exec(text) ?? [];
  if (level === undefined && text.trim() !== '' && !/^level:/i.test(text)) return text;
  if (LEVELS.includes(Number(level))) return Number(level);
  throw new InvalidArgumentError(`Use level:1 to level:${LEVELS.length} or a command, not ${quote(text)}.`);
}

function parseParam(text: string, params: Params | undefined): Params {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError(`Use name=value, not ${quote(text)}.`);
  return { ...params, [name]: value! };
}

function entryOf(who: Who, params: Params | undefined, conditions: Conditions): Entry {
  if (typeof who === 'number') return { label: `Level ${who}`, start: () => startLevel(who, conditions) };
  return { label: `"${who}"`, start: (signal) => startHub(who, params ?? {}, conditions, signal) };
}

/** Checks at once that a file can be written, but replaces it only when there is a game to put there. */
function recorder(path: string): (game: Game) => void {
  if (path === '-') return (game) => void print(writePdn(game).slice(0, -1));
  const attempt = (write: typeof appendFileSync, text: string) => {
    try {
      write(path, text);
    } catch (error) {
      throw fileError(`cannot write ${path}`, error);
    }
  };
  attempt(appendFileSync, '');
  let isEmpty = true;
  return (game) => {
    attempt(isEmpty ? writeFileSync : appendFileSync, writePdn(game));
    isEmpty = false;
  };
}
