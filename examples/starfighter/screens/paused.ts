import type { Key } from '../../stage/keys.ts';
import { type Choice, Menu } from '../../stage/menu.ts';
import type { Screen } from '../../stage/screen.ts';
import type { World } from '../model/world.ts';
import { paintScene } from './scene.ts';

/** Time stands still, and each cannon can be reloaded or removed. */
export class Paused extends Menu {
  protected readonly title = 'Paused';
  protected readonly subtitle = 'See to your cannons, or fly on.';
  readonly #world: World;
  readonly #running: Screen;
  readonly #closing: Screen;

  constructor(world: World, running: Screen, closing: Screen) {
    super();
    this.#world = world;
    this.#running = running;
    this.#closing = closing;
  }

  protected choices(): Choice[] {
    const { player } = this.#world;
    return [
      { label: 'Resume', choose: () => this.stage.show(this.#running) },
      ...player.weapon.cannons.flatMap((cannon) => [
        { label: `Reload ${cannon.kind} (${cannon.ammunition} left)`, choose: () => player.reload(cannon) },
        { label: `Remove ${cannon.kind}`, choose: () => player.remove(cannon) },
      ]),
      { label: 'End mission', choose: () => this.stage.show(this.#closing) },
    ];
  }

  override paint(context: CanvasRenderingContext2D): void {
    paintScene(context, this.size, this.#world, 0.25);
    super.paint(context);
  }

  override keyPressed(key: Key): boolean {
    if (key.action === 'back') this.stage.show(this.#running);
    return super.keyPressed(key);
  }
}
