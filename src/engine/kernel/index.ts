// What the kernel exports; kernel-host/exports.ts gives each its type and meaning.
// A line `// @inline` becomes that decorator when the kernel is compiled: TypeScript's tools refuse it on a function.
export { addEndingLimit, setMoveLimit, setRepetitions } from './draws';
export { indexEndgames, useEndgames } from './endgames';
export { SIMPLE_MAN } from './evaluate';
export { buildGeometry, setBoard } from './geometry';
export { isStopped, nodes, resetNodes, setLimits } from './limits';
export { lineAt, lineLength } from './line';
export { useNetwork } from './network';
export {
  clearHistory,
  evaluateRoot,
  forget,
  isDrawn,
  isRootSolved,
  listMoves,
  moveAddress,
  perft,
  playMove,
  pushPosition,
  root,
  searchRoot,
  setRootClock,
} from './root';
export { setCapturePriority, setRules } from './rules';
export { blurEndgames, solveEndgames } from './solver';
export { allocateTable, openTable } from './table';
export { disableTechniques } from './techniques';

/** Memory for the host to fill. The search itself allocates nothing. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
