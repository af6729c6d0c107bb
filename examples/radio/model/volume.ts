import { Part } from './part.ts';

export const MAX_LEVEL = 10;

export interface Loudness {
  readonly level: number;
  readonly isMuted: boolean;
}

/** How loud the radio is. Muting keeps the level, and turning it up or down unmutes. */
export class Volume extends Part<Loudness> {
  constructor() {
    super({ level: 4, isMuted: false });
  }

  turn(steps: number): void {
    this.set({ level: Math.min(Math.max(this.state.level + steps, 0), MAX_LEVEL), isMuted: false });
  }

  toggleMute(): void {
    this.set({ ...this.state, isMuted: !this.state.isMuted });
  }
}
