import { Engine, type EngineOptions } from './engine.ts';
import { type ComputerPlayer, withOwnEngine } from './own-engine.ts';
import type { PlayerOptions } from './player.ts';

/** A computer `Player` that can be seated at once: no worker starts until it is first asked to think. */
export function computerPlayer(options: PlayerOptions & EngineOptions = {}): ComputerPlayer {
  return withOwnEngine(Engine.create, options);
}
