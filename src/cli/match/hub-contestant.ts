import type { Game } from '../../game/game.ts';
import type { Move } from '../../rules/move.ts';
import type { Variant } from '../../rules/variant.ts';
import * as faults from '../generated/faults.ts';
import { formatLine, HubError, type HubLine } from '../hub/line.ts';
import { readMove, writeMove, writePosition } from '../hub/notation.ts';
import { unaliased } from '../variant-names.ts';
import type { Conditions, Contestant } from './contestant.ts';
import { HubProcess } from './hub-process.ts';

/** Parameters by name, to set before an engine loads. */
export type Params = Readonly<Record<string, string>>;

/** Any program that speaks Hub, started by a command line. Aborting the signal closes it at any stage. */
export async function startHub(
  commandLine: string,
  params: Params,
  conditions: Conditions,
  signal: AbortSignal,
): Promise<Contestant> {
  const { variant, limits, timeoutMs } = conditions;
  const engine = new HubProcess(commandLine);
  const close = () => engine.close();
  signal.addEventListener('abort', close);
  const { depth, nodes, timeMs } = limits;
  const level = formatLine('level', { depth, nodes, 'move-time': timeMs && timeMs / 1000 });

  async function chooseMove(game: Game): Promise<Move> {
    // The whole game, since some move limits count from before the last capture.
    const moves = game.history.map(({ move }) => writeMove(move!)).join(' ') || undefined;
    const pos = formatLine('pos', { pos: writePosition(game.root.position), moves });
    const answers = await engine.ask([pos, level, 'go think'], 'done', timeoutMs + (timeMs ?? 0));
    const move = answers.at(-1)!.fields.get('move');
    if (!move) throw new HubError(faults.contestantGaveNoMove(game.position.fen));
    return readMove(move, game.position);
  }

  async function newGame() {
    // The answer to the ping shows that the table is empty, so that emptying it is not timed as part of a move.
    await engine.ask(['new-game', 'ping'], 'pong', timeoutMs);
    return { chooseMove };
  }

  try {
    const greeting = await engine.ask(['hub'], 'wait', timeoutMs);
    const settings = Object.entries({ ...variantParam(greeting, variant), ...params });
    await engine.ask(
      [...settings.map(([name, value]) => formatLine('set-param', { name, value })), 'init'],
      'ready',
      timeoutMs,
    );
    const id = greeting.find(({ command }) => command === 'id')?.fields;
    return { name: [id?.get('name'), id?.get('version')].join(' ').trim() || commandLine, newGame, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Chooses the match's variant, where an engine offers it, so that it loads that one before the clock runs. */
function variantParam(greeting: readonly HubLine[], variant: Variant): Params {
  const param = greeting.find(({ command, fields }) => command === 'param' && fields.get('name') === 'variant')?.fields;
  const value = param
    ?.get('values')
    ?.split(' ')
    .find((name) => unaliased(name) === variant.name);
  return value ? { variant: value } : {};
}
