import { Part } from './part.ts';

/** In tenths of a megahertz, so that steps are whole numbers and never drift. */
export type Frequency = number;

export const LOWEST: Frequency = 875;
export const HIGHEST: Frequency = 1080;
export const STEPS = HIGHEST - LOWEST + 1;

export interface Tuning {
  readonly frequency: Frequency;
  /** The name of the station here, or null between stations. */
  readonly station: string | null;
}

/** A frequency as it is shown, such as `98.1`. */
export function megahertz(frequency: Frequency): string {
  return (frequency / 10).toFixed(1);
}

/** Where on the band the radio is. */
export class Dial extends Part<Tuning> {
  readonly #stations: ReadonlyMap<Frequency, string>;

  constructor(stations: ReadonlyMap<Frequency, string>) {
    super({ frequency: LOWEST, station: null });
    this.#stations = stations;
    this.tune([...stations.keys()][0] ?? LOWEST);
  }

  tune(frequency: Frequency): void {
    if (!Number.isInteger(frequency) || frequency < LOWEST || frequency > HIGHEST) {
      throw new RangeError(`a frequency is a whole number from ${LOWEST} to ${HIGHEST}, not ${frequency}`);
    }
    this.set({ frequency, station: this.#stations.get(frequency) ?? null });
  }
}
