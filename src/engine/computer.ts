import { Engine, type EngineOptions, HASH_MB } from './engine.ts';
import { type EnginePlayer, LevelPlayer, type PlayerOptions } from './player.ts';
import { checkWhole } from './settings.ts';

/** A player with an engine of its own. */
export interface ComputerPlayer extends EnginePlayer {
  /** Ends its engine, and so rejects any move being chosen. Asked for another move, it starts a new one. */
  close(): void;
}

/** A computer `Player` that can be seated at once: nothing loads until it is first asked to think. */
export function computerPlayer({ hashMb, ...options }: PlayerOptions & EngineOptions = {}): ComputerPlayer {
  checkWhole('hashMb', hashMb, HASH_MB.least, HASH_MB.most);
  let engine: Promise<Engine> | undefined;

  const search: Engine['search'] = async (subject, limits) => {
    // The game may move on while the engine starts.
    const node = 'node' in subject ? subject.node : subject;
    engine ??= Engine.create({ hashMb }).catch((error: unknown) => {
      engine = undefined;
      throw error;
    });
    const started = await engine;
    // Whoever gave up meanwhile may have closed it too, and should hear of the abort rather than of that.
    limits?.signal?.throwIfAborted();
    return started.search(node, limits);
  };

  const close = () => {
    // One that failed to start has told its caller, and has nothing to close.
    engine?.then((started) => started.close()).catch(() => {});
    engine = undefined;
  };

  return Object.assign(new LevelPlayer(search, options), { close });
}
