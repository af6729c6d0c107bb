// What the tables say of the root and its moves.
import { moveAt } from '../move';
import { moveAddress, root } from '../root';
import { LIST } from './cell';
import { DRAWN, UNKNOWN } from './entry';
import { lookUp } from './lookup';
import { boundScore, distanceScore, isInTables, UNSOLVED } from './probe';
import { DISTANCES, materialOf, sliceOf } from './slices';

/** The form of the root's slice, or `UNKNOWN`. */
export function rootForm(): i32 {
  return isInTables(root()) ? sliceOf(materialOf(root())).form : UNKNOWN;
}

/** For a root in the tables, the score of a listed move, or `UNSOLVED`. Without distances, all wins get one bound. */
export function moveScore(index: i32): i32 {
  const entry = lookUp(root().play(moveAt(moveAddress(index))), LIST);
  if (entry === UNKNOWN) return UNSOLVED;
  if (entry === DRAWN) return 0;
  const slice = sliceOf(materialOf(root()));
  return slice.form === DISTANCES ? distanceScore(entry + 1, 0) : boundScore(entry + 1, 0, slice.longest + 1);
}
