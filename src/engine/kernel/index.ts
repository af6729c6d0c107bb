// What the kernel exports; kernel-host/exports.ts gives each its type and meaning.
// A line `// @inline` becomes that decorator when the kernel is compiled: TypeScript's tools refuse it on a function.
export { addMoveLimit, setRepetitions } from './draws';
export { addSlice, prepareEndings } from './endings/load';
export { setProbing } from './endings/probe';
export { measureProgress, progressRank } from './endings/progress';
export { moveScore, rootForm } from './endings/root-moves';
export { packRuns } from './endings/runs';
export { extent, sliceSize } from './endings/slices';
export { longestEntry, markUnused, solvedEntries, solvePlacing, startSolving } from './endings/solver';
export { SIMPLE_MAN, useNetwork } from './evaluate';
export { addDirection, setBoard } from './geometry';
export { isStopped, nodes, resetNodes, setNodeLimit } from './limits';
export { lineAt, lineLength } from './line';
export { clearOrdering } from './ordering';
export {
  clearHistory,
  dropMove,
  evaluateRoot,
  glanceAt,
  isDrawn,
  listMoves,
  moveAddress,
  perft,
  playMove,
  pushPosition,
  root,
  searchRoot,
  setRootClock,
  setRootStreak,
  takeBack,
} from './root';
export { setCapturePriority, setRules } from './rules';
export { disableTechniques } from './techniques';

/** Memory for the host to fill. The search itself allocates nothing. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
