import type { Ship } from '../model/ship.ts';
import type { Vector } from '../model/space.ts';
import type { World } from '../model/world.ts';
import { paintWorld } from './painter.ts';

const place = ({ x, y }: Vector) => `(${Math.round(x)}, ${Math.round(y)})`;

/** A ship's cannons and their ammunition, such as `rail 20`. */
export function armoury({ weapon }: Ship): string[] {
  return weapon.cannons.map(({ kind, ammunition }) => `${kind} ${ammunition}`);
}

/** The world as lines of text, with what is in front first. */
export function printWorld(world: World): string {
  const entries: string[] = [];
  const print = (...lines: string[]) => entries.unshift(lines.join('\n  '));
  const lock = ({ target }: Ship) => `lock: ${target ? place(target) : 'none'}`;
  paintWorld(world, {
    asteroid: ({ motion, position }) => print(`Asteroid ${place(position)} ${motion}`),
    crate: ({ cargo, position }) => print(`Crate ${place(position)} ${cargo}`),
    shot: ({ kind, firedBy, position }) => print(`Shot ${place(position)} ${firedBy} ${kind}`),
    enemy: (ship) => print(`Enemy ${place(ship.position)} ${ship.state}`, lock(ship)),
    player: (ship) =>
      print(
        `Player ${place(ship.position)} ${ship.state}`,
        `hull: ${Math.ceil(ship.hull)}`,
        `lean: ${['left', 'level', 'right'][Math.round(ship.lean) + 1]}, jet: ${ship.isJetOn ? 'on' : 'off'}`,
        `weapon: ${['basic', ...armoury(ship)].join(' + ')}`,
        `shield: ${ship.shield.layers.join(' + ')}`,
        lock(ship),
        `radar: ${ship.contacts.map(({ advice }) => advice).join(', ') || 'clear'}`,
      ),
  });
  return entries.join('\n');
}
