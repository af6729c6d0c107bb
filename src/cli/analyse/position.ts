import { Engine, type EngineOptions, type SearchOptions } from '../../engine/engine.ts';
import { type Candidate, formatScore, notateLine, type SearchResult } from '../../engine/result.ts';
import { type Evaluation, pliesToEnd } from '../../engine/searcher.ts';
import { opponent } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { counted, sideName } from '../../rules/words.ts';
import { ProgressLine } from '../progress-line.ts';
import { print, printJson } from '../terminal.ts';

/** Prints the best moves in a position. Ctrl-C ends the search early, with the best so far. */
export async function analysePosition(
  position: Position,
  options: SearchOptions,
  setup: EngineOptions,
  asJson: boolean,
): Promise<void> {
  const engine = await Engine.create(setup);
  const progress = new ProgressLine();
  const onProgress = ({ depth, lines }: SearchResult) =>
    progress.update(() => `depth ${depth} ${lineText(position, lines[0]!)}`);
  process.once('SIGINT', () => engine.stop());
  const result = await engine.search(position, { ...options, onProgress }).finally(() => engine.close());
  progress.done();
  await (asJson ? printJson(resultJson(position, result)) : print(resultText(position, result)));
}

function resultText(position: Position, result: SearchResult): string {
  const { move, lines, depth, nodes, timeMs } = result;
  if (!move) return `The game is over: ${verdict(position, result)}.`;
  return [
    `Best move for ${sideName(position.turn, position.variant)}: ${position.notate(move)} (${verdict(position, result)})`,
    ...lines.map((line) => lineText(position, line)),
    `Depth ${depth}, ${counted(nodes, 'position')} in ${(timeMs / 1000).toFixed(2)} s`,
  ].join('\n');
}

function verdict({ turn, variant }: Position, evaluation: Evaluation): string {
  const { score, exact, distanceIsBound, limitMayDraw } = evaluation;
  const plies = pliesToEnd(score);
  if (plies === null) return exact ? 'a draw' : `${formatScore(evaluation)} men`;
  const winner = sideName(score > 0 ? turn : opponent(turn), variant);
  if (plies === 0) return `${winner} has won`;
  const win = `${winner} wins in ${distanceIsBound ? 'at most ' : ''}${counted(plies, 'ply', 'plies')}`;
  return limitMayDraw ? `${win}, unless a move limit draws the game first` : win;
}

function lineText(position: Position, candidate: Candidate): string {
  return `${formatScore(candidate).padStart(6)}  ${notateLine(position, candidate.line).join(' ')}`;
}

function resultJson(position: Position, result: SearchResult): object {
  const plain = ({ move, score, exact, distanceIsBound, limitMayDraw, line }: SearchResult | Candidate) => ({
    move: move && position.notate(move),
    score,
    exact,
    pliesToEnd: pliesToEnd(score),
    distanceIsBound,
    limitMayDraw,
    line: notateLine(position, line),
  });
  const { lines, depth, nodes, timeMs } = result;
  return { fen: position.fen, ...plain(result), lines: lines.map(plain), depth, nodes, timeMs: Math.round(timeMs) };
}
