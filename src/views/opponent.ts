import type { ComputerPlayer, PlayerOptions } from '../engine/index.ts';
import { Player } from '../game/player.ts';

/** A reply that comes at once is hard to follow. */
const LEAST_THINKING_MS = 450;

/** A computer to sit across from a person. */
export type Opponent = Omit<ComputerPlayer, 'level'>;

/** Like `computerPlayer`, but even the engine's code loads only when it is first needed, and it moves at a human pace. */
export function computerOpponent(options: PlayerOptions = {}): Opponent {
  let loaded: ComputerPlayer | undefined;
  const load = async (signal: AbortSignal | undefined) => {
    const { computerPlayer } = await import('../engine/computer.ts');
    signal?.throwIfAborted();
    loaded ??= computerPlayer(options);
    return loaded;
  };
  const player: Player = { chooseMove: async (game, asked) => (await load(asked?.signal)).chooseMove(game, asked) };
  return {
    ...Player.delayed(player, LEAST_THINKING_MS),
    acceptsDraw: async (game, side, asked) => (await load(asked?.signal)).acceptsDraw(game, side, asked),
    close: () => loaded?.close(),
  };
}
