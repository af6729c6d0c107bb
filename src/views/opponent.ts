import type { EngineOptions } from '../engine/engine.ts';
import { type ComputerPlayer, withOwnEngine } from '../engine/own-engine.ts';
import type { PlayerOptions } from '../engine/player.ts';
import { Player } from '../game/player.ts';

/** A reply that comes at once is hard to follow. */
const LEAST_THINKING_MS = 450;

/** Like `computerPlayer`, but even the engine's code loads only when it is first needed, and it moves at a human pace. */
export function computerOpponent(options: PlayerOptions & EngineOptions = {}): ComputerPlayer {
  const start = async (setup?: EngineOptions) => (await import('../engine/engine.ts')).Engine.create(setup);
  const computer = withOwnEngine(start, options);
  return {
    ...Player.delayed(computer, LEAST_THINKING_MS),
    level: computer.level,
    acceptsDraw: (game, side, asked) => computer.acceptsDraw(game, side, asked),
    close: computer.close,
  };
}
