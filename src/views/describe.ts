import type { Outcome } from '../rules/outcome.ts';
import { opponent, type Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { type ViewWords, viewWords } from './words.ts';

/** The colour in which a side is shown. */
export function colourOf(side: Side, variant: Variant): 'black' | 'white' | 'red' {
  return side === 'black' ? side : variant.whiteShownAs;
}

/** An outcome in words: the result, such as "Black Wins", and a sentence that says why. */
export function describeOutcome(
  { winner, reason }: Outcome,
  variant: Variant,
  words: ViewWords = viewWords,
): { result: string; why: string } {
  const name = (side: Side) => words.sides[colourOf(side, variant)];
  if (!winner) return { result: words.draw, why: words.reasons[reason]('') };
  const winsByRunningOut = variant.goal === 'no-move' && (reason === 'no-pieces' || reason === 'no-moves');
  return {
    result: words.wins(name(winner)),
    why: words.reasons[reason](name(winsByRunningOut ? winner : opponent(winner))),
  };
}
