import { Game, Player } from 'crownhead';
import { computerPlayer } from 'crownhead/engine';
import { type Choice, Menu } from '../stage/menu.ts';
import { Play } from './play.ts';

export class MainMenu extends Menu {
  protected readonly title = 'Checkers';
  protected readonly subtitle = 'Black moves first, and a capture is compulsory.';

  protected choices(): Choice[] {
    return [
      { label: 'Play the computer', choose: () => this.#playComputer() },
      { label: 'Two players', choose: () => this.stage.show(new Play(new Game(), this)) },
      { label: 'Exit', choose: () => this.stage.exit() },
    ];
  }

  #playComputer(): void {
    const computer = computerPlayer({ level: 3 });
    const game = new Game({ players: { white: Player.delayed(computer, 400) } });
    this.stage.show(new Play(game, this, () => computer.close()));
  }
}
