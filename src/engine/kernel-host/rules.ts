// Tells the kernel a variant's rules.
import type { CapturePriority, Ending, MoveLimit, Variant } from '../../rules/variant.ts';
import type { Bitboards } from './bitboards.ts';
import type { KernelExports } from './exports.ts';

/** In the order of their bits in kernel/rules.ts. */
const FLAGS: readonly ((variant: Variant) => boolean)[] = [
  ({ directions }) => directions === 'orthogonal',
  ({ directions }) => directions === 'frisian',
  ({ backwardCapture }) => backwardCapture,
  ({ menCaptureKings }) => !menCaptureKings,
  ({ flyingKings }) => flyingKings,
  ({ flyingKings, kingLanding }) => flyingKings && kingLanding === 'anywhere',
  ({ crowningInCapture }) => crowningInCapture === 'stops',
  ({ crowningInCapture }) => crowningInCapture === 'continues',
  ({ capturedLeave }) => capturedLeave === 'at-once',
  ({ reversalInCapture }) => !reversalInCapture,
  ({ kingMoveLimit }) => kingMoveLimit !== null,
  ({ goal }) => goal === 'no-move',
  ({ goal }) => goal === 'first-king',
  ({ oneEachDraws }) => oneEachDraws === 'pieces',
  ({ oneEachDraws }) => oneEachDraws === 'safe-kings',
];

/** In the order of their numbers in kernel/draws.ts. */
const RESTARTS: readonly MoveLimit['restartedBy'][] = ['nothing', 'capture-or-crowning', 'capture-or-man-move'];

/** The kernel's number for the move limit that applies to any material. */
export const GENERAL_CLOCK = -1;

type Haul = [perPiece: bigint, perKing: bigint, byKing: bigint, forEarlyKing: bigint];

/** What each test of priority gives a capture, and how many bits the total may need. */
const HAULS: Record<CapturePriority, { haul: Haul; bits: bigint }> = {
  'most-pieces': { haul: [1n, 0n, 0n, 0n], bits: 6n },
  'most-kings': { haul: [0n, 1n, 0n, 0n], bits: 6n },
  'most-value': { haul: [64n, 63n, 0n, 0n], bits: 13n },
  'by-king': { haul: [0n, 0n, 1n, 0n], bits: 1n },
  'earliest-kings': { haul: [0n, 0n, 0n, 1n << 31n], bits: 32n },
};

export function setVariant(kernel: KernelExports, variant: Variant, bitboards: Bitboards): void {
  const { size, mirrored } = variant;
  kernel.setRules(FLAGS.reduce((flags, holds, bit) => flags | (Number(holds(variant)) << bit), 0));
  kernel.setCapturePriority(...haulOf(variant.capturePriority));
  kernel.setBoard(
    bitboards.where(() => true),
    bitboards.where(({ row }) => row === 1),
    bitboards.where(({ row }) => row === size),
    bitboards.where(({ row, column }) => row === (mirrored ? column : size + 1 - column)),
  );
  kernel.buildGeometry(variant.backwardCapture, variant.flyingKings);

  kernel.setRepetitions(variant.repetitions ?? 0);
  for (const { moves, timesSize, restartedBy, ending } of variant.moveLimits) {
    const plies = 2 * moves * (timesSize ? size : 1);
    const restart = RESTARTS.indexOf(restartedBy);
    if (!ending) kernel.setMoveLimit(plies, restart);
    else kernel.addEndingLimit(plies, restart, kindOf(ending), ...ending.pieces, 'kings' in ending ? ending.kings : 0);
  }
}

/** The kernel's number for one of a variant's limits. The limit may be a copy, from another thread. */
export function clockOf(variant: Variant, limit: MoveLimit): number {
  const endings = variant.moveLimits.filter(({ ending }) => ending).map(({ ending }) => JSON.stringify(ending));
  return limit.ending ? endings.indexOf(JSON.stringify(limit.ending)) : GENERAL_CLOCK;
}

/** Packs the tests into one number, the first in its highest bits. */
function haulOf(priorities: readonly CapturePriority[]): Haul {
  let total: Haul = [0n, 0n, 0n, 0n];
  for (const priority of priorities) {
    const { haul, bits } = HAULS[priority];
    total = total.map((weight, index) => (weight << bits) + haul[index]!) as Haul;
  }
  return total;
}

/** As numbered in kernel/draws.ts. */
function kindOf(ending: Ending): number {
  if (ending.kind === 'kings-on-both-sides') return 0;
  return [undefined, 'lone-king', 'stronger-side'].indexOf(ending.longDiagonal) + 1;
}
