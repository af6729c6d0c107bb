import { readFileSync } from 'node:fs';
import { Position } from 'crownhead';
import { Engine } from 'crownhead/engine';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { gradeOf, idOf, lead, type Puzzle } from './puzzle.ts';
import { solve } from './solve.ts';

let engine: Engine;

beforeAll(async () => {
  engine = await Engine.create({ hashMb: 4 });
});
afterAll(() => engine.close());

describe.each(['english', 'international'])('the %s puzzles', (variant) => {
  const file = new URL(`../../app/puzzles/${variant}.json`, import.meta.url);
  const puzzles: Puzzle[] = JSON.parse(readFileSync(file, 'utf8')).puzzles;

  it('are at least 200, of every grade, and mostly sacrifices', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(200);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect([...new Set(puzzles.map(({ grade }) => grade))].slice(0, 4)).toEqual([1, 2, 3, 4]);
    expect(puzzles.filter(({ sacrificed }) => sacrificed > 0).length / puzzles.length).toBeGreaterThan(0.8);
  });

  it('replay legally, and end on a move that leaves the solver ahead', () => {
    for (const { id, fen, solution, depth, grade } of puzzles) {
      const start = Position.fromFen(fen, variant);
      const end = solution.reduce((position, move) => position.play(move), start);
      expect([id, grade, solution.length % 2, start.warnings]).toEqual([idOf(fen), gradeOf(depth), 1, []]);
      expect(end.outcome?.winner === start.turn || lead(end, start.turn) > 0, id).toBe(true);
    }
  });

  it('start with the move that a quick search finds, nearly always', async () => {
    const sample = puzzles.filter((_, index) => index % 10 === 0);
    let found = 0;
    for (const { fen, solution } of sample) {
      const start = Position.fromFen(fen, variant);
      if (start.notate((await engine.search(start, { nodes: 50_000 })).move) === solution[0]) found++;
    }
    expect(found / sample.length).toBeGreaterThan(0.8);
  });
});

it('finds no puzzle where nothing wins, or where everything does', async () => {
  expect(await solve(engine, Position.start(), 5000)).toBeNull();
  expect(await solve(engine, Position.fromFen('B:W29-32:B1-12'), 5000)).toBeNull();
});
