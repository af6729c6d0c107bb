import type { Game } from '../game/game.ts';
import type { GameNode } from '../game/node.ts';
import { SIDES } from '../rules/piece.ts';

/** A way to step through a game without changing it. */
export type Step = 'first' | 'previous' | 'next' | 'last' | 'variation-above' | 'variation-below';

const STEP_KEYS: Readonly<Record<string, Step>> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  End: 'last',
  ArrowUp: 'variation-above',
  ArrowDown: 'variation-below',
};

/** Where a step leads, or undefined if it leads nowhere new. */
export function stepTarget({ node, root }: Game, step: Step): GameNode | undefined {
  const siblings = node.parent?.children ?? [];
  switch (step) {
    case 'first':
      return node.parent ? root : undefined;
    case 'previous':
      return node.parent ?? undefined;
    case 'next':
      return node.next;
    case 'last': {
      let last = node.next;
      while (last?.next) last = last.next;
      return last;
    }
    case 'variation-above':
      return alternativeAbove(node);
    case 'variation-below':
      return siblings[siblings.indexOf(node) + 1];
  }
}

/** The move that the variation which holds a node replaces. */
function alternativeAbove(node: GameNode): GameNode | undefined {
  let branch = node;
  while (branch.parent?.children[0] === branch) branch = branch.parent;
  const siblings = branch.parent?.children ?? [];
  return siblings[siblings.indexOf(branch) - 1];
}

/**
 * Steps through a game if a key event asks for it: left and right by a move, up and down among variations, Home and End.
 * Keys that something else has used, or that are typed into a field, are left alone.
 */
export function stepByKey(game: Game, event: KeyboardEvent): void {
  const step = STEP_KEYS[event.key];
  const isInField = event
    .composedPath()
    .some((target) => (target as Element).matches?.('input:not([type=checkbox]), select, textarea'));
  if (!step || isInField || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = stepTarget(game, step);
  if (!target) return;
  event.preventDefault();
  game.goTo(target);
}

/** Whether Undo and Redo stop at a node: at a person's turn, or anywhere if no person plays. */
export function isStop(game: Game, node: GameNode): boolean {
  return game.isPerson(node.position.turn) || !SIDES.some((side) => game.isPerson(side));
}
