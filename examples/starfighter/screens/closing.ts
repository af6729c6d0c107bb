import { type Choice, Menu } from '../../stage/menu.ts';
import type { Screen } from '../../stage/screen.ts';
import type { World } from '../model/world.ts';
import { paintStars } from './scene.ts';

export class Closing extends Menu {
  protected readonly title = 'Mission over';
  protected readonly subtitle: string;
  readonly #opening: Screen;

  constructor({ score, seconds }: World, opening: Screen) {
    super();
    this.subtitle = `You scored ${score} in ${seconds.toFixed(1)} seconds.`;
    this.#opening = opening;
  }

  protected choices(): Choice[] {
    return [
      { label: 'Back to base', choose: () => this.stage.show(this.#opening) },
      { label: 'Exit', choose: () => this.stage.exit() },
    ];
  }

  override paint(context: CanvasRenderingContext2D): void {
    paintStars(context, this.size);
    super.paint(context);
  }
}
