import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { defineVariant, Game, Position, variants } from 'crownhead';
import {
  Engine,
  EngineError,
  formatScore,
  notateLine,
  pliesToEnd,
  type SearchResult,
  WIN_SCORE,
} from 'crownhead/engine';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { searchLimits } from './limits.ts';
import { bestOf } from './search.ts';

const start = Position.start();
let engine: Engine;

beforeAll(async () => {
  engine = await Engine.create({ hashMb: 4 });
});
afterAll(() => engine.close());

/** Starts a search with no end, and resolves once it is under way. */
async function endless(on: Engine, signal?: AbortSignal) {
  let result!: Promise<SearchResult>;
  await new Promise((onProgress) => {
    result = on.search(start, { timeMs: Infinity, signal, onProgress });
  });
  return { result };
}

describe('a search', () => {
  it.each(Object.values(variants))('gives a legal line in $name', async (variant) => {
    const position = Position.start(variant);
    const { move, line, depth } = await engine.search(position, { depth: 3 });
    expect(position.moves()).toContain(move);
    expect(notateLine(position, line)[0]).toBe(position.notate(move!));
    expect(depth).toBe(3);
  });

  it('answers on the largest and fullest board within its time', async () => {
    const position = Position.start(defineVariant('international', { size: 64, rows: 31 }));
    const { move, timeMs } = await engine.search(position, { timeMs: 50 });
    expect(position.moves()).toContain(move);
    expect(timeMs).toBeLessThan(2000);
  });

  it('gives several lines, best first, and progress that deepens', async () => {
    const depths: number[] = [];
    const { lines, move } = await engine.search(start, {
      depth: 5,
      lines: 99,
      onProgress: ({ depth }) => depths.push(depth),
    });
    expect(new Set(lines.map((line) => line.move)).size).toBe(7);
    expect(lines.map(({ score }) => score)).toEqual(lines.map(({ score }) => score).sort((a, b) => b - a));
    expect(lines[0].move).toBe(move);
    expect(depths).toEqual([1, 2, 3, 4, 5]);
  });

  it('gives a forced win with its distance', async () => {
    const result = await engine.search(Position.fromFen('B:W18:B14'), { depth: 4 });
    expect([result.exact, pliesToEnd(result.score), formatScore(result)]).toEqual([true, 1, '#1']);
  });

  it('plays a four-piece English ending perfectly, on a new engine with no time at all', async () => {
    const fresh = await Engine.create({ hashMb: 1 });
    onTestFinished(() => fresh.close());
    const search = (fen: string) => fresh.search(Position.fromFen(fen), { timeMs: 0 });
    expect(await search('W:WK19,K23:B12,K28')).toMatchObject({ score: WIN_SCORE - 61, exact: true });
    expect(await search('B:WK19,K23:B12,K28')).toMatchObject({ score: 0, exact: true });
  });

  it('gives no move once the game is over, unless told to play on', async () => {
    expect(await engine.search(Position.fromFen('B:W18:B'))).toMatchObject({ move: null, score: -WIN_SCORE, line: [] });
    const game = new Game({ fen: 'W:WK32:BK1' });
    for (const move of '32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1'.split(' ')) game.play(move);
    expect(await engine.search(game)).toMatchObject({ move: null, score: 0, exact: true });
    expect(game.moves()).toContain((await engine.search(game, { depth: 2, playOn: true })).move);
  });

  it('repeats exactly by nodes after clear', async () => {
    const search = async () => {
      await engine.clear();
      const { line, score, nodes } = await engine.search(start, { nodes: 5000 });
      return { line, score, nodes };
    };
    expect(await search()).toEqual(await search());
  });

  it.each([{ timeMs: -1 }, { timeMs: Number.NaN }, { depth: 0 }, { nodes: 1.5 }, { lines: '2' }, { clock: {} }])(
    'refuses %o',
    (options) => expect(engine.search(start, options)).rejects.toThrow(EngineError),
  );

  it('refuses a FEN in place of a position, and a hash table of no size', async () => {
    await expect(engine.search(start.fen)).rejects.toThrow('a Game, a GameNode or a Position');
    await expect(Engine.create({ hashMb: 0 })).rejects.toThrow('hashMb must be a whole number from 1 to 1024');
  });
});

describe('threads', () => {
  it('share one hash table, count their nodes together, and stop together', async () => {
    const pair = await Engine.create({ threads: 2, hashMb: 4 });
    onTestFinished(() => pair.close());
    const position = Position.start('international');
    const { move, nodes } = await pair.search(position, { nodes: 200_000 });
    expect([pair.threads, position.moves().includes(move), nodes > 100_000, nodes <= 200_000]).toEqual([
      2,
      true,
      true,
      true,
    ]);

    const depths: number[] = [];
    const onProgress = ({ depth }: SearchResult) => depths.push(depth) === 8 && pair.stop();
    await pair.search(position, { timeMs: Infinity, lines: 2, onProgress });
    expect(depths).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const ending = Position.fromFen('W:WK19,K23:B12,K28');
    expect(await pair.search(ending, { timeMs: 0 })).toMatchObject({ score: WIN_SCORE - 61, exact: true });
    expect((await pair.search(Position.start('canadian'), { depth: 2 })).depth).toBe(2);
  });

  it("answer with a table's result before a deeper estimate, and else with the first of the deepest", () => {
    const report = (exact, depth) => ({ lines: [{ exact }], depth });
    const [shallow, deep, asDeep, proved] = [report(false, 3), report(false, 9), report(false, 9), report(true, 1)];
    expect(bestOf([shallow, deep, asDeep])).toBe(deep);
    expect(bestOf([deep, proved, asDeep])).toBe(proved);
  });

  it('are a whole number within bounds', async () => {
    await expect(Engine.create({ threads: 0 })).rejects.toThrow('threads must be a whole number from 1 to 64');
  });
});

describe('a clock', () => {
  const share = (clock, isForced = false) => searchLimits({ clock }, 1, isForced);

  it('is never spent on one move', () => {
    for (const remainingMs of [0, 5, 60, 1000, 600_000]) {
      for (const rest of [{}, { incrementMs: 5000 }, { movesToGo: 1 }]) {
        const { timeMs, targetMs } = share({ remainingMs, ...rest });
        expect(timeMs).toBeLessThanOrEqual(0.9 * remainingMs);
        expect(targetMs).toBeLessThanOrEqual(timeMs);
      }
    }
  });

  it('gives more with an increment, and next to nothing for a forced move', () => {
    expect(share({ remainingMs: 60_000, incrementMs: 2000 }).targetMs).toBeGreaterThan(
      share({ remainingMs: 60_000 }).targetMs + 1000,
    );
    expect(share({ remainingMs: 60_000 }, true).timeMs).toBeLessThan(50);
  });
});

describe('the worker', () => {
  it('takes overlapping searches in turn, each in the position where it was asked', async () => {
    const game = new Game();
    const searches = [engine.search(game, { depth: 3 }), engine.search(Position.start('russian'), { depth: 3 })];
    game.play('11-15');
    const [english, russian] = await Promise.all(searches);
    expect(game.root.position.moves()).toContain(english.move);
    expect(Position.start('russian').moves()).toContain(russian.move);
  });

  it('rejects on abort, whether running or waiting, and is free afterwards', async () => {
    const controller = new AbortController();
    const { result } = await endless(engine, controller.signal);
    const waiting = engine.search(start, { timeMs: Infinity, signal: controller.signal });
    await sleep(300);
    controller.abort('enough');
    expect(await Promise.allSettled([result, waiting])).toEqual(
      Array(2).fill({ status: 'rejected', reason: 'enough' }),
    );
    expect((await engine.search(start, { depth: 2 })).depth).toBe(2);
  });

  it('answers stop with the best so far, even for a search that has not begun', async () => {
    const { result } = await endless(engine);
    const waiting = engine.search(start, { timeMs: Infinity });
    engine.stop();
    for (const { move } of await Promise.all([result, waiting])) expect(start.moves()).toContain(move);
  });

  it.each(['international', 'canadian'])(
    'is kept when a search of %s is stopped, and so is what it had found',
    async (name) => {
      const workers: Worker[] = [];
      const note = (worker: Worker) => workers.push(worker);
      process.on('worker', note);
      onTestFinished(() => void process.off('worker', note));
      const position = Position.start(name);
      const depth = name === 'canadian' ? 6 : 13;
      await engine.clear();
      const onProgress = (result: SearchResult) => result.depth === depth && engine.stop();
      const fresh = await engine.search(position, { depth });
      await engine.clear();
      await engine.search(position, { timeMs: Infinity, onProgress });
      expect((await engine.search(position, { depth })).nodes).toBeLessThan(fresh.nodes);
      expect(workers).toEqual([]);
    },
  );

  it('rejects with what a progress listener throws', async () => {
    const onProgress = () => {
      throw new Error('my own fault');
    };
    await expect(engine.search(start, { timeMs: Infinity, onProgress })).rejects.toThrow('my own fault');
  });

  it('is replaced when it dies, idle or searching, and gives up only if it dies again at once', async () => {
    const workers: Worker[] = [];
    const note = (worker: Worker) => workers.push(worker);
    process.on('worker', note);
    const own = await Engine.create({ hashMb: 1 });
    onTestFinished(() => {
      process.off('worker', note);
      own.close();
    });
    await workers[0].terminate();
    const onProgress = () => workers.length === 2 && workers[1].terminate();
    expect(start.moves()).toContain((await own.search(start, { timeMs: 400, onProgress })).move);
    expect(workers).toHaveLength(3);

    const { result } = await endless(own);
    process.once('worker', (worker) => worker.terminate());
    void workers[2].terminate();
    await expect(result).rejects.toThrow("the engine's worker failed: it exited");
    expect((await own.search(start, { depth: 1 })).depth).toBe(1);
  });

  it('rejects everything once closed', async () => {
    const own = await Engine.create({ hashMb: 1 });
    const { result } = await endless(own);
    own.close();
    for (const late of [result, own.search(start), own.clear()])
      await expect(late).rejects.toThrow('the engine is closed');
  });

  it('keeps Node running while it searches, and not when idle', () => {
    const script = `
      import { Position } from 'crownhead';
      import { Engine } from 'crownhead/engine';
      const engine = await Engine.create();
      console.log((await engine.search(Position.start(), { depth: 3 })).depth);`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 })).toBe('3\n');
  });
});
