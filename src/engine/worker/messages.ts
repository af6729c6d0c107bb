// Positions and moves cannot cross to a worker, so they go as FENs and as places in the list of legal moves.
import type { DrawCountdown } from '../../game/draws.ts';
import { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { mapLine } from '../result.ts';
import type { Evaluation, SearchReport, SearchRoot } from '../searcher.ts';

export interface PackedRoot {
  readonly fen: string;
  readonly history: readonly string[];
  readonly countdown: DrawCountdown | null;
}

export interface PackedReport extends Omit<SearchReport, 'lines'> {
  readonly lines: readonly (Evaluation & { readonly moves: readonly number[] })[];
}

/** Sent beside Comlink's own messages, as a proxied callback would cost a new channel for every search. */
export interface ProgressMessage {
  readonly progress: PackedReport;
}

export function packRoot({ position, history, countdown }: SearchRoot): PackedRoot {
  return { fen: position.fen, history: history.map(({ fen }) => fen), countdown };
}

export function unpackRoot({ fen, history, countdown }: PackedRoot, variant: Variant): SearchRoot {
  const read = (text: string) => Position.fromFen(text, variant);
  return { position: read(fen), history: history.map(read), countdown };
}

export function packReport({ lines, depth, nodes }: SearchReport, start: Position): PackedReport {
  const packed = lines.map(({ moves, score, exact }) => ({
    moves: mapLine(start, moves, (position, move) => position.moves().indexOf(position.getMove(move))),
    score,
    exact,
  }));
  return { lines: packed, depth, nodes };
}

export function unpackReport(report: PackedReport, start: Position): SearchReport {
  const lines = report.lines.map((line) => {
    let position = start;
    const moves = line.moves.map((index) => {
      const move = position.moves()[index]!;
      position = position.play(move);
      return move;
    });
    return { ...line, moves };
  });
  return { ...report, lines };
}
