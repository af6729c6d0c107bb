import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Game, LimitError, withBudget } from '../index.ts';
import { PDN_LIMITS, readPdn } from './index.ts';

const reported = (name) => readFileSync(`test/data/reported/limits/${name}`, 'utf8').trim();
const linked = (name) => JSON.parse(inflateSync(Buffer.from(reported(name).slice('#/open/1'.length), 'base64url')));
const NEXT = '\n\n[Event "Next"]\n1. 11-15 *\n';
const TOO_COSTLY = expect.objectContaining({ name: 'LimitError', code: 'game-too-costly' });
const codesOf = (records) => records.map(({ problems }) => problems.map(({ code }) => code));

describe('the budget of a game', () => {
  test.each(['link-slow.txt', 'link-large.txt'])('refuses %s', (name) => {
    expect(() => Game.fromJSON(linked(name))).toThrow(TOO_COSTLY);
  });

  test('stops PDN where it runs out, keeps the rest as text, and is whole again for the next game', () => {
    const records = [...readPdn(reported('capture-lattice.pdn') + NEXT)];
    expect(codesOf(records)).toEqual([['game-too-costly'], []]);
    const { node } = records[0].game;
    expect(node.ply).toBeGreaterThanOrEqual(5);
    expect(node.ply + node.comment.match(/43x10/g).length).toBe(200);
  });

  test('may be lifted, or lowered', () => {
    const large = linked('link-large.txt');
    const costly = { ...large, nodes: large.nodes.slice(0, 12_000), current: 0 };
    expect(() => Game.fromJSON(costly)).toThrow(TOO_COSTLY);
    expect(withBudget(Infinity, () => Game.fromJSON(costly)).mainLine).toHaveLength(11_999);
    const modest = { ...costly, nodes: large.nodes.slice(0, 6000) };
    expect(Game.fromJSON(modest).mainLine).toHaveLength(5999);
    expect(() => withBudget(0.02, () => Game.fromJSON(modest))).toThrow(TOO_COSTLY);
    expect(() => withBudget(0, () => {})).toThrow('above 0');
  });

  test('leaves room for as many moves as PDN allows, on the largest board of any variant', () => {
    const text = `[GameType "27"][FEN "W:WK72:BK3"] ${'72-66 3-9 66-72 9-3 '.repeat(PDN_LIMITS.moves / 4)}*`;
    const [{ game, problems }] = readPdn(text);
    expect([game.node.ply, problems]).toEqual([PDN_LIMITS.moves, []]);
  });
});

test('a game as dense as any that is written, and nearly as long as is allowed, is read whole', () => {
  const round = ['5-1', '8-4', '1-5', '4-8'].map((move) => `${move}${' !'.repeat(PDN_LIMITS.marks)} `).join('');
  const rounds = Math.floor(PDN_LIMITS.characters / round.length) - 1;
  const [{ game, problems }] = readPdn(`[GameType "21"][FEN "W:WK5:BK8"] ${round.repeat(rounds)}*`);
  expect([game.node.ply, game.node.marks.length, problems]).toEqual([4 * rounds, PDN_LIMITS.marks, []]);
});

describe('a position with too many captures', () => {
  const json = linked('link-play.txt');

  test('opens, is not over, and says why it has no list of moves', () => {
    const game = Game.fromJSON(json);
    expect([game.outcome, game.position.hasTooManyCaptures]).toEqual([null, true]);
    expect(() => game.moves()).toThrow(LimitError);
    expect(new Game().position.hasTooManyCaptures).toBe(false);
  });

  test('costs a PDN file only the line that is played from it', () => {
    const text = `[HouseRules "international size=16"][FEN "${json.nodes[0].fen}"] 1. 18x1 *${NEXT}`;
    expect(codesOf([...readPdn(text)])).toEqual([['too-many-captures'], []]);
  });
});

describe('a game past a limit stays one game', () => {
  const long = (unit) => unit.repeat(Math.ceil((PDN_LIMITS.characters * 1.1) / unit.length));
  test.each([
    ['one long tag', `[Event "${long('word ')}"]\n[White "A"]\n[Black "B"]\n\n1. 11-15 *`],
    ['many tags', `${long('[Note "and so on, at some length"]\n')}[White "A"]\n1. 11-15 *`],
    ['a long comment among its tags', `[Event "E"]\n{${long('word ')}}\n[White "A"]\n1. 11-15 *`],
    ['a later comment that quotes tags', `[Event "E"]\n1. 11-15 {${long('word ')}} 22-18 {As in\n[Event "F"]\n} *`],
    ['a heap of bare signs', `[Event "E"]\n1. 11-15 ${'…?'.repeat(PDN_LIMITS.characters * 0.3)} *`],
    ['a move cut into a result', `${'[Event "E"]\n1. 11-15 {'.padEnd(PDN_LIMITS.characters - 5, '.')}} 1-10 22-18 *`],
  ])('%s', (_, text) => {
    const records = [...readPdn(text + NEXT)];
    expect(records.map(({ problems }) => problems.some(({ cause }) => cause === 'over-limit'))).toEqual([true, false]);
    expect(records[1].game.tags).toEqual({ Event: 'Next' });
  });
});
