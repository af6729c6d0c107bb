import { type Harm, withLayer } from './shields.ts';
import { Ship } from './ship.ts';
import { add, clamp, FIELD, STILL, type Vector } from './space.ts';
import type { Cargo } from './things.ts';
import { Cannon } from './weapons.ts';

export const FULL_HULL = 100;
const RELOAD_SECONDS = 1;

const HANDLING = {
  full: { speed: 260, fireInterval: 0.3 },
  damaged: { speed: 190, fireInterval: 0.42 },
  upgraded: { speed: 330, fireInterval: 0.18 },
} as const;

/** The ship that a person flies. How it handles depends on its state alone. */
export class PlayerShip extends Ship {
  readonly side = 'player';
  readonly facing = -1;
  state: keyof typeof HANDLING = 'full';
  /** The pilot's stick, each way from -1 to 1. */
  stick: Vector = STILL;
  isFiring = false;
  /** From -1, hard left, to 1, hard right. */
  lean = 0;

  constructor() {
    super({ x: FIELD.width / 2, y: FIELD.height - 110 }, FULL_HULL);
    this.collect('rail');
  }

  get isJetOn(): boolean {
    return Math.hypot(this.stick.x, this.stick.y) > 0.1;
  }

  fly(seconds: number): void {
    const { speed, fireInterval } = HANDLING[this.state];
    const { x, y } = add(this.position, this.stick, speed * seconds);
    const { radius } = this;
    this.moveTo({ x: clamp(x, radius, FIELD.width - radius), y: clamp(y, radius, FIELD.height - radius) });
    this.lean += (this.stick.x - this.lean) * Math.min(1, seconds * 10);
    this.cooldown -= seconds;
    if (this.isFiring) this.fire(fireInterval);
  }

  override hit(harm: Harm, amount: number): void {
    super.hit(harm, amount);
    if (this.hull <= FULL_HULL / 2) this.state = 'damaged';
  }

  /** An upgrade mends a damaged ship and improves a whole one. A cannon that is fitted already is reloaded. */
  collect(cargo: Cargo): void {
    if (cargo === 'upgrade') {
      this.state = this.state === 'damaged' ? 'full' : 'upgraded';
      this.hull = FULL_HULL;
    } else if (cargo === 'heat' || cargo === 'blast') {
      this.shield = withLayer(this.shield, cargo);
    } else {
      const fitted = this.weapon.cannons.find(({ kind }) => kind === cargo);
      if (fitted) fitted.reload();
      else this.weapon = new Cannon(cargo, this.weapon);
    }
  }

  /** The price of reloading is a moment without fire. */
  reload(cannon: Cannon): void {
    cannon.reload();
    this.cooldown = RELOAD_SECONDS;
  }

  remove(cannon: Cannon): void {
    this.weapon = this.weapon.without(cannon);
  }
}
