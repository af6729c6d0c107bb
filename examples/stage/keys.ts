/** What a key means in a game, whichever key it is. */
export type GameAction = 'up' | 'down' | 'left' | 'right' | 'fire' | 'back' | 'none';

export interface Key {
  /** What is printed on the key, in lower case, such as `r` or `enter`. */
  readonly name: string;
  readonly action: GameAction;
}

// By place rather than by letter, so that W, A, S and D form a cross on every keyboard layout.
const ACTIONS: Readonly<Record<string, GameAction>> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Space: 'fire',
  Enter: 'fire',
  NumpadEnter: 'fire',
  Escape: 'back',
};

export function keyOf({ key, code }: KeyboardEvent): Key {
  return { name: key.toLowerCase(), action: ACTIONS[code] ?? 'none' };
}
