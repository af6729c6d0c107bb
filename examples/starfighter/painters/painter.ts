import type { EnemyShip } from '../model/enemy-ship.ts';
import type { PlayerShip } from '../model/player-ship.ts';
import type { Asteroid, Crate, Shot } from '../model/things.ts';
import type { World } from '../model/world.ts';

/** One way of showing each kind of entity. Entities never draw themselves. */
export interface Painter {
  asteroid(asteroid: Asteroid): void;
  crate(crate: Crate): void;
  shot(shot: Shot): void;
  enemy(ship: EnemyShip): void;
  player(ship: PlayerShip): void;
}

/** Shows a painter everything, from back to front. */
export function paintWorld(world: World, painter: Painter): void {
  for (const asteroid of world.asteroids) painter.asteroid(asteroid);
  for (const crate of world.crates) painter.crate(crate);
  for (const shot of world.shots) painter.shot(shot);
  for (const ship of world.enemies) painter.enemy(ship);
  painter.player(world.player);
}
