import type { Harm } from './shields.ts';
import { Ship } from './ship.ts';
import { add, clamp, distance, towards, type Vector } from './space.ts';

const FULL_HULL = 44;
const SPEED = 105;
const FIRE_INTERVAL = 1.3;
const ATTACK_DISTANCE = 330;
const CLEARANCE = 45;

interface Plan {
  readonly stick: Vector;
  readonly wantsToFire: boolean;
}

/** What a ship in each state does about its target. */
const TACTICS = {
  full: (position: Vector, target: Vector): Plan => ({
    stick: {
      x: clamp((target.x - position.x) / 90, -1, 1),
      y: clamp((Math.max(target.y - ATTACK_DISTANCE, 90) - position.y) / 60, -1, 1),
    },
    wantsToFire: Math.abs(target.x - position.x) < 50,
  }),
  damaged: (position: Vector, target: Vector): Plan => ({ stick: towards(target, position), wantsToFire: false }),
} as const;

/** Attacks while it is whole, and flees once it is damaged. */
export class EnemyShip extends Ship {
  readonly side = 'enemy';
  readonly facing = 1;
  state: keyof typeof TACTICS = 'full';

  constructor(position: Vector) {
    super(position, FULL_HULL);
  }

  fly(seconds: number): void {
    const plan = TACTICS[this.state](this.position, this.target ?? this.position);
    const threat = this.contacts.find(
      ({ asteroid }) => distance(asteroid.position, this.position) < asteroid.radius + this.radius + CLEARANCE,
    );
    const stick = threat ? towards(threat.asteroid.position, this.position) : plan.stick;
    this.moveTo(add(this.position, stick, SPEED * seconds));
    this.cooldown -= seconds;
    if (plan.wantsToFire || this.contacts.some(({ advice }) => advice === 'shoot')) this.fire(FIRE_INTERVAL);
  }

  override hit(harm: Harm, amount: number): void {
    super.hit(harm, amount);
    if (this.hull <= FULL_HULL / 2) this.state = 'damaged';
  }
}
