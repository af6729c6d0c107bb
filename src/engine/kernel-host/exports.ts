/** What src/engine/kernel/index.ts exports. A `bigint` is a set of squares, and an address is an offset in `memory`. */
export interface KernelExports {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): number;

  setRules(flags: number): void;
  setCapturePriority(perPiece: bigint, perKing: bigint, byKing: bigint, forEarlyKing: bigint): void;
  setBoard(squares: bigint, topRow: bigint, bottomRow: bigint, longDiagonal: bigint): void;
  buildGeometry(menCaptureBackwards: boolean, kingsFly: boolean): void;
  setRepetitions(occurrence: number): void;
  setMoveLimit(plies: number, restartedBy: number): void;
  addEndingLimit(plies: number, restartedBy: number, kind: number, least: number, most: number, kings: number): void;

  clearHistory(): void;
  pushPosition(own: bigint, enemy: bigint, kings: bigint, streakOnes: bigint, streakTwos: bigint, side: number): void;
  setRootClock(limit: number, plies: number): void;
  /** The root's address. It starts with the five sets that `pushPosition` takes. */
  root(): number;
  listMoves(): number;
  moveAddress(index: number): number;
  playMove(index: number): void;
  isDrawn(): number;
  perft(depth: number): number;

  readonly SIMPLE_MAN: WebAssembly.Global;
  useNetwork(address: number): void;
  evaluateRoot(): number;

  allocateTable(bytes: number): void;
  openTable(bytes: number): void;
  forget(): void;
  disableTechniques(flags: number): void;
  resetNodes(): void;
  nodes(): number;
  setLimits(deadline: number, nodes: number): void;
  readonly isStopped: WebAssembly.Global;
  searchRoot(depth: number, index: number, guess: number): number;
  lineAt(ply: number): number;
  lineLength(ply: number): number;

  /** Gives the size of the endgame tables. */
  indexEndgames(): number;
  solveEndgames(): number;
  blurEndgames(): void;
  useEndgames(address: number): void;
  isRootSolved(): number;
}
