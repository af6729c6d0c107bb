// Perft through each library's public calls. All count the last ply from the length of the move list.
import type * as Crownhead from 'crownhead';
import { Draughts } from 'draughts';
import { medianTimes, report, shipped } from './measure.ts';
import { rapidDraughtsPerft } from './rapid-draughts.ts';

const { Position } = await shipped<typeof Crownhead>('index.js');

function ours(position: Crownhead.Position, depth: number): number {
  const moves = position.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) leaves += ours(position.play(move), depth - 1);
  return leaves;
}

function draughts(game: Draughts, depth: number): number {
  const moves = game.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    game.move(move);
    leaves += draughts(game, depth - 1);
    game.undo();
  }
  return leaves;
}

async function compare(variant: string, depth: number, peer: string, peerPerft: () => number, atLeast: number) {
  const leaves = { ours: 0, peer: 0 };
  const times = await medianTimes({
    ours: () => (leaves.ours = ours(Position.start(variant), depth)),
    peer: () => (leaves.peer = peerPerft()),
  });
  const speed = (who: 'ours' | 'peer') => leaves[who] / times[who] / 1000;
  const detail = `million leaves a second: ${speed('ours').toFixed(1)} (${leaves.ours} leaves) against ${speed('peer').toFixed(3)} (${leaves.peer})`;
  report(`${variant} perft ${depth} against ${peer}`, speed('ours') / speed('peer'), 'times', { atLeast }, detail);
}

await compare('english', 9, 'rapid-draughts', () => rapidDraughtsPerft(9), 5);
await compare('international', 5, 'draughts', () => draughts(new Draughts(), 5), 100);
