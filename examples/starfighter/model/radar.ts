import { add, type Body, distance } from './space.ts';
import type { Asteroid } from './things.ts';

const RADAR_RANGE = 190;
const LOOK_AHEAD_SECONDS = 0.4;

/** An asteroid within range, and what to do about it. */
export interface Contact {
  readonly asteroid: Asteroid;
  readonly advice: 'shoot' | 'avoid';
}

/** The asteroids near a ship, nearest first. Those that a shot would meet are to shoot, and the rest to avoid. */
export function scan(ship: Body & { readonly facing: 1 | -1 }, asteroids: readonly Asteroid[]): Contact[] {
  const range = (asteroid: Asteroid) => distance(ship.position, asteroid.position);
  return asteroids
    .filter((asteroid) => range(asteroid) <= RADAR_RANGE)
    .sort((a, b) => range(a) - range(b))
    .map((asteroid) => {
      const soon = add(add(asteroid.position, asteroid.velocity, LOOK_AHEAD_SECONDS), ship.position, -1);
      const isInLineOfFire = soon.y * ship.facing > 0 && Math.abs(soon.x) < asteroid.radius;
      return { asteroid, advice: isInLineOfFire ? 'shoot' : 'avoid' };
    });
}
