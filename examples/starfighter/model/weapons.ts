export type CannonKind = 'rail' | 'torpedo';
export type ShotKind = 'bolt' | CannonKind;

/** Each cannon wraps a weapon and is a weapon itself, so cannons stack in any order. */
export interface Weapon {
  /** From the inside out. */
  readonly cannons: readonly Cannon[];
  /** One pull of the trigger: a shot from each layer that has ammunition. */
  fire(): ShotKind[];
  /** The same stack with one cannon taken out, wherever in it that is. */
  without(cannon: Cannon): Weapon;
}

/** Fires bolts, and never runs out. */
export const BASIC_WEAPON: Weapon = { cannons: [], fire: () => ['bolt'], without: () => BASIC_WEAPON };

const CAPACITY: Readonly<Record<CannonKind, number>> = { rail: 20, torpedo: 6 };

export class Cannon implements Weapon {
  readonly kind: CannonKind;
  #inner: Weapon;
  #ammunition: number;

  constructor(kind: CannonKind, inner: Weapon) {
    this.kind = kind;
    this.#inner = inner;
    this.#ammunition = CAPACITY[kind];
  }

  get ammunition(): number {
    return this.#ammunition;
  }

  get cannons(): readonly Cannon[] {
    return [...this.#inner.cannons, this];
  }

  fire(): ShotKind[] {
    if (this.#ammunition === 0) return this.#inner.fire();
    this.#ammunition--;
    return [...this.#inner.fire(), this.kind];
  }

  reload(): void {
    this.#ammunition = CAPACITY[this.kind];
  }

  without(cannon: Cannon): Weapon {
    if (cannon === this) return this.#inner;
    this.#inner = this.#inner.without(cannon);
    return this;
  }
}
