import type { Position } from 'crownhead';
import { type Evaluation, formatScore } from 'crownhead/engine';
import { format } from './format.ts';

/** A score as `formatScore` writes it, with the language's own decimal sign. */
export function scoreText(evaluation: Evaluation): string {
  const localised = (men: string) => format.number(Number(men), { minimumFractionDigits: 2 });
  return formatScore(evaluation).replace(/\d+\.\d+/, localised);
}

/** An evaluation for the side to move, as every screen shows it. */
export function forWhite(evaluation: Evaluation, { turn }: Position): Evaluation {
  return turn === 'white' ? evaluation : { ...evaluation, score: 0 - evaluation.score };
}
