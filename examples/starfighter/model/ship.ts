import { Emitter } from 'crownhead';
import type { Contact } from './radar.ts';
import { BASIC_SHIELD, type Harm } from './shields.ts';
import { add, STILL, towards, type Vector } from './space.ts';
import { SHOTS, type Shot } from './things.ts';
import { BASIC_WEAPON } from './weapons.ts';

interface ShipEvents {
  moved: Vector;
  fired: Shot;
  /** The ship was destroyed, or has flown away. */
  gone: undefined;
}

/** What all ships do. None reads where another is: it locks on, and is told. */
export abstract class Ship extends Emitter<ShipEvents> {
  abstract readonly side: Shot['firedBy'];
  /** Down the field is 1, and up is -1. */
  abstract readonly facing: 1 | -1;
  readonly radius = 18;
  weapon = BASIC_WEAPON;
  shield = BASIC_SHIELD;
  /** What the radar last found. */
  contacts: readonly Contact[] = [];
  hull: number;
  /** Seconds until the weapon can fire. */
  protected cooldown = 0;
  #position: Vector;
  #target: Vector | null = null;
  #listening: (() => void)[] = [];

  constructor(position: Vector, hull: number) {
    super();
    this.#position = position;
    this.hull = hull;
  }

  get position(): Vector {
    return this.#position;
  }

  /** Where the ship that this one is locked on to was last heard of. */
  get target(): Vector | null {
    return this.#target;
  }

  lockOn(other: Ship): void {
    this.#unlock();
    this.#target = other.position;
    this.#listening = [
      other.on('moved', (position) => {
        this.#target = position;
      }),
      other.on('gone', () => this.#unlock()),
    ];
  }

  hit(harm: Harm, amount: number): void {
    this.hull = Math.max(0, this.hull - this.shield.soften(harm, amount));
  }

  /** Breaks every lock to and from this ship. */
  leave(): void {
    this.#unlock();
    this.emit('gone');
  }

  /** Moves and fires for a short while. */
  abstract fly(seconds: number): void;

  protected moveTo(position: Vector): void {
    this.#position = position;
    this.emit('moved', position);
  }

  /** Fires if the weapon is ready. Torpedoes leave towards the target, and the rest straight ahead. */
  protected fire(interval: number): void {
    if (this.cooldown > 0) return;
    this.cooldown = interval;
    const ahead = { x: 0, y: this.facing };
    const position = add(this.#position, ahead, this.radius);
    for (const kind of this.weapon.fire()) {
      const way = kind === 'torpedo' && this.#target ? towards(position, this.#target) : ahead;
      this.emit('fired', {
        kind,
        firedBy: this.side,
        position,
        radius: 5,
        velocity: add(STILL, way, SHOTS[kind].speed),
      });
    }
  }

  #unlock(): void {
    for (const stop of this.#listening.splice(0)) stop();
    this.#target = null;
  }
}
