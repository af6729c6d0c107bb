import { Dial, type Frequency } from './dial.ts';
import { Memory } from './memory.ts';
import { Seeker } from './seeker.ts';
import { Volume } from './volume.ts';

/** The whole model. No view is given more than one of its parts. */
export class Radio {
  readonly volume = new Volume();
  readonly dial: Dial;
  readonly seeker: Seeker;
  readonly memory: Memory;

  constructor(stations: ReadonlyMap<Frequency, string>) {
    this.dial = new Dial(stations);
    this.seeker = new Seeker(this.dial);
    this.memory = new Memory(this.dial);
  }
}
