/** The host's clock, in milliseconds. */
declare function now(): f64;

/** Few enough to stop within a tenth of a millisecond or so, and enough that reading the clock costs nothing. */
const NODES_BETWEEN_CHECKS = 512;

let deadline: f64 = Infinity;
let mostNodes: f64 = Infinity;
let nodesAtNextCheck: f64 = 0;
let untilCheck = 0;
export let isStopped = false;

export function resetNodes(): void {
  nodesAtNextCheck = 0;
  untilCheck = 0;
}

export function nodes(): f64 {
  return nodesAtNextCheck - untilCheck;
}

/** Stops the search at a time on the host's clock, or at a count of nodes. */
export function setLimits(time: f64, nodeCount: f64): void {
  deadline = time;
  mostNodes = nodeCount;
  isStopped = false;
  nodesAtNextCheck = nodes();
  untilCheck = 0;
}

/** Counts a node, unless a limit has been reached: then it gives false. */
// @inline
export function visit(): bool {
  if (untilCheck === 0 && !extend()) return false;
  untilCheck--;
  return true;
}

function extend(): bool {
  isStopped = nodesAtNextCheck >= mostNodes || (deadline < Infinity && now() >= deadline);
  if (isStopped) return false;
  untilCheck = <i32>ceil(min<f64>(NODES_BETWEEN_CHECKS, mostNodes - nodesAtNextCheck));
  nodesAtNextCheck += untilCheck;
  return true;
}
