import { type Choice, Menu } from '../../stage/menu.ts';
import type { Mission } from '../model/mission.ts';
import { Running } from './running.ts';
import { paintStars } from './scene.ts';

export class Opening extends Menu {
  protected readonly title = 'Starfighter';
  protected readonly subtitle = 'Catch the green crates. Mind the rocks.';
  readonly #newMission: () => Mission;

  constructor(newMission: () => Mission) {
    super();
    this.#newMission = newMission;
  }

  protected choices(): Choice[] {
    return [
      { label: 'Launch', choose: () => this.stage.show(new Running(this.#newMission(), this)) },
      { label: 'Exit', choose: () => this.stage.exit() },
    ];
  }

  override paint(context: CanvasRenderingContext2D): void {
    paintStars(context, this.size);
    super.paint(context);
  }
}
