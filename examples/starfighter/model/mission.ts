import { seededRandom } from 'crownhead';
import { FIELD, STILL } from './space.ts';
import type { Cargo } from './things.ts';
import { Cannon } from './weapons.ts';
import { World } from './world.ts';

const WAVE_SECONDS = 3;
const CARGOES: readonly Cargo[] = ['torpedo', 'heat', 'upgrade', 'blast', 'rail', 'upgrade'];

/** A world, and the waves that are sent into it. The same seed sends the same waves. */
export class Mission {
  readonly world = new World();
  readonly #random: () => number;
  #waves = 0;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    for (const y of [170, 290, 410]) {
      const position = { x: this.#anyColumn(), y };
      this.world.asteroids.push({ motion: 'still', position, velocity: STILL, radius: 30, strength: 70 });
    }
  }

  get isOver(): boolean {
    return this.world.player.hull === 0;
  }

  advance(seconds: number): void {
    if (this.world.seconds >= this.#waves * WAVE_SECONDS) this.#sendWave(this.#waves++);
    this.world.advance(seconds);
  }

  #sendWave(wave: number): void {
    const { world } = this;
    const entrance = () => ({ x: this.#anyColumn(), y: -40 });
    if (world.enemies.length < 2 + wave / 4) {
      const enemy = world.addEnemy(entrance());
      if (wave % 5 === 4) enemy.weapon = new Cannon('torpedo', enemy.weapon);
    }
    const velocity = { x: this.#random() * 50 - 25, y: 60 + 2 * wave };
    const radius = 16 + this.#random() * 12;
    world.asteroids.push({ motion: 'drifting', position: entrance(), velocity, radius, strength: 24 });
    if (wave % 2 === 0) {
      const cargo = CARGOES[(wave / 2) % CARGOES.length]!;
      world.crates.push({ cargo, position: entrance(), velocity: { x: 0, y: 90 }, radius: 16 });
    }
  }

  #anyColumn(): number {
    return 40 + this.#random() * (FIELD.width - 80);
  }
}
