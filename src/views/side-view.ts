import type { PropertyDeclarations } from 'lit';
import type { Side } from '../rules/piece.ts';
import { GameView } from './game-view.ts';

/** The base of a view of one side of a game. */
export abstract class SideView extends GameView {
  static override properties: PropertyDeclarations = {
    side: { converter: (value) => (value === 'black' ? 'black' : 'white') },
  };

  /** The side to show: `white`, unless it is `black`. */
  declare side: Side;

  constructor() {
    super();
    this.side = 'white';
  }
}
