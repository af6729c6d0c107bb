import type { EngineOptions } from '../engine/engine.ts';
import { USUAL_LEVEL } from '../engine/levels.ts';
import { type ComputerPlayer, withOwnEngine } from '../engine/own-engine.ts';
import type { PlayerOptions } from '../engine/player.ts';
import { Player } from '../game/player.ts';
import { checkOptions } from '../rules/errors.ts';

/** A reply that comes at once is hard to follow. */
const LEAST_THINKING_MS = 450;

/**
 * Like `computerPlayer`, but made to sit across from a person: it plays at level 4 unless told, moves at a human pace,
 * and loads even the engine's code only when that is first needed.
 */
export function computerOpponent(options: PlayerOptions & EngineOptions = {}): ComputerPlayer {
  checkOptions(options, '{ level: 3 }');
  const start = async (setup?: EngineOptions) => (await import('../engine/engine.ts')).Engine.create(setup);
  const computer = withOwnEngine(start, { ...options, level: options.level ?? USUAL_LEVEL });
  return {
    ...Player.delayed(computer, LEAST_THINKING_MS),
    level: computer.level,
    acceptsDraw: (game, side, asked) => computer.acceptsDraw(game, side, asked),
    close: computer.close,
  };
}
