// What is on the board, as the side to move sees it. The tables have a slice for each material.
import type { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/variant.ts';

/** Four octal digits, from the lowest: the mover's men, the other side's, the mover's kings and the other side's. */
export type Material = number;

/** A material spelt out. Unlike a `Material`, it can hold a full board. */
export type PieceCounts = readonly [ownMen: number, enemyMen: number, ownKings: number, enemyKings: number];

/** No table has more: a `Material` holds up to seven of a kind. */
export const MOST_PIECES = 8;

const MATERIALS = 8 ** 4;

export function countsOf(material: Material): PieceCounts {
  return [material & 7, (material >> 3) & 7, (material >> 6) & 7, material >> 9];
}

export function countsIn(position: Position): PieceCounts {
  const [own, enemy] = [position.material('white'), position.material('black')];
  const counts: PieceCounts = [own.men, enemy.men, own.kings, enemy.kings];
  return position.turn === 'white' ? counts : turnCounts(counts);
}

export function total(counts: PieceCounts): number {
  return counts.reduce((sum, count) => sum + count);
}

export function piecesIn(material: Material): number {
  return total(countsOf(material));
}

/** The same material with the other side to move. */
export function turned(material: Material): Material {
  return ((material & 0o0707) << 3) | ((material >> 3) & 0o0707);
}

/** A material and its twin, or it alone if both sides have the same. */
export function withTwin(material: Material): Material[] {
  return [...new Set([material, turned(material)])];
}

/** Such as `2m1k-0m2k`, for two men and a king against two kings. */
export function nameOf(material: Material): string {
  const [ownMen, enemyMen, ownKings, enemyKings] = countsOf(material);
  return `${ownMen}m${ownKings}k-${enemyMen}m${enemyKings}k`;
}

/** One of each pair of twins with up to so many pieces, each after all that it can lead to. */
export function materialsUpTo(pieces: number, { goal }: Pick<Rules, 'goal'>): Material[] {
  const menIn = (material: Material) => piecesIn(material & 0o77);
  return Array.from({ length: MATERIALS }, (_, material) => material)
    .filter((material) => {
      const [ownMen, enemyMen, ownKings, enemyKings] = countsOf(material);
      const isInPlay = ownMen + ownKings > 0 && enemyMen + enemyKings > 0;
      const isRaceOver = goal === 'first-king' && ownKings + enemyKings > 0;
      return isInPlay && !isRaceOver && piecesIn(material) <= pieces && material <= turned(material);
    })
    .sort((a, b) => piecesIn(a) - piecesIn(b) || menIn(a) - menIn(b));
}

/** How many captured pieces and crownings it takes to reach a material or its twin: Infinity if none will. */
export function changesTo(material: Material, from: PieceCounts): number {
  const to = countsOf(material);
  return Math.min(changesBetween(from, to), changesBetween(from, turnCounts(to)));
}

/** Whether captures and crownings can turn a material into another pair of twins. */
export function leadsTo(from: Material, to: Material): boolean {
  const changes = changesTo(to, countsOf(from));
  return changes > 0 && changes < Infinity;
}

function changesBetween(from: PieceCounts, to: PieceCounts): number {
  const forSide = (men: number, kings: number, menLeft: number, kingsLeft: number) => {
    const crownings = Math.max(0, kingsLeft - kings);
    return men - crownings < menLeft ? Infinity : crownings + men + kings - menLeft - kingsLeft;
  };
  return forSide(from[0], from[2], to[0], to[2]) + forSide(from[1], from[3], to[1], to[3]);
}

function turnCounts([ownMen, enemyMen, ownKings, enemyKings]: PieceCounts): PieceCounts {
  return [enemyMen, ownMen, enemyKings, ownKings];
}
