import { EnemyShip } from './enemy-ship.ts';
import { PlayerShip } from './player-ship.ts';
import { scan } from './radar.ts';
import type { Ship } from './ship.ts';
import { add, isInPlay, touches, type Vector } from './space.ts';
import { type Asteroid, type Crate, SHOTS, type Shot } from './things.ts';

const CRASH_HARM = 30;
const POINTS_PER_ENEMY = 100;

/** Everything in flight, and what happens when two things meet. It knows nothing of screens or painting. */
export class World {
  readonly player = new PlayerShip();
  enemies: EnemyShip[] = [];
  asteroids: Asteroid[] = [];
  crates: Crate[] = [];
  shots: Shot[] = [];
  score = 0;
  seconds = 0;

  constructor() {
    this.player.on('fired', (shot) => this.shots.push(shot));
  }

  addEnemy(position: Vector): EnemyShip {
    const enemy = new EnemyShip(position);
    enemy.on('fired', (shot) => this.shots.push(shot));
    enemy.lockOn(this.player);
    this.enemies.push(enemy);
    return enemy;
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    if (!this.player.target && this.enemies[0]) this.player.lockOn(this.enemies[0]);
    for (const thing of [...this.asteroids, ...this.crates, ...this.shots]) {
      thing.position = add(thing.position, thing.velocity, seconds);
    }
    for (const ship of [this.player, ...this.enemies]) {
      ship.contacts = scan(ship, this.asteroids);
      ship.fly(seconds);
      this.#crash(ship);
    }
    this.shots = this.shots.filter((shot) => isInPlay(shot) && !this.#strike(shot));
    this.crates = this.crates.filter((crate) => isInPlay(crate) && !this.#pickUp(crate));
    this.asteroids = this.asteroids.filter((asteroid) => isInPlay(asteroid) && asteroid.strength > 0);
    this.enemies = this.enemies.filter((enemy) => !this.#retire(enemy));
  }

  #crash(ship: Ship): void {
    for (const { asteroid } of ship.contacts) {
      if (asteroid.strength <= 0 || !touches(ship, asteroid)) continue;
      asteroid.strength = 0;
      ship.hit('blast', CRASH_HARM);
    }
  }

  /** Says whether the shot hit anything. */
  #strike(shot: Shot): boolean {
    const { harm, amount } = SHOTS[shot.kind];
    const foes: Ship[] = shot.firedBy === 'player' ? this.enemies : [this.player];
    const victim = [...foes, ...this.asteroids].find((body) => touches(shot, body));
    if (victim && 'strength' in victim) victim.strength -= amount;
    else victim?.hit(harm, amount);
    return victim !== undefined;
  }

  #pickUp(crate: Crate): boolean {
    const isReached = touches(crate, this.player);
    if (isReached) this.player.collect(crate.cargo);
    return isReached;
  }

  /** Says whether the enemy is destroyed or has fled. */
  #retire(enemy: EnemyShip): boolean {
    if (enemy.hull > 0 && isInPlay(enemy)) return false;
    if (enemy.hull === 0) this.score += POINTS_PER_ENEMY;
    enemy.leave();
    return true;
  }
}
