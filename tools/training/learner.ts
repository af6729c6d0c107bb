import type { Shape } from './network.ts';
import { LOGIT, SAMPLE_BYTES } from './samples.ts';

/** What assembly/trainer.ts exports. */
interface TrainerExports {
  readonly memory: WebAssembly.Memory;
  readonly parameters: WebAssembly.Global;
  readonly parameterBytes: WebAssembly.Global;
  allocate(bytes: number): number;
  create(width: number, lastSquare: number, pieces: number, outlookShare: number, seed: number): void;
  train(samples: number, count: number, batches: number, rate: number): number;
  measure(samples: number, count: number): number;
  judge(sample: number): number;
}

/** The share of the samples, at their end, that is never trained on. */
const HELD_OUT = 0.01;
/** Keeps the scores of a game in which men are worth little, or less than nothing, on a sane scale. */
const LEAST_MAN_VALUE = LOGIT;

/** One instance of the trainer, with its own samples. */
export class Learner {
  readonly #exports: TrainerExports;
  readonly #shape: Shape;
  readonly #samples: number;
  readonly #trainingCount: number;
  readonly #heldOutCount: number;

  /** `outlookShare` is how much of the target is the game's course; the rest is the search's score. */
  constructor(module: WebAssembly.Module, shape: Shape, files: Uint8Array[], outlookShare: number, seed: number) {
    const exports = new WebAssembly.Instance(module).exports as unknown as TrainerExports;
    const bytes = files.reduce((sum, file) => sum + file.length, 0);
    exports.create(shape.width, shape.squares.toString(2).length - 1, shape.pieces, outlookShare, seed);
    this.#exports = exports;
    this.#shape = shape;
    this.#samples = exports.allocate(bytes + SAMPLE_BYTES);
    this.#heldOutCount = Math.ceil((bytes / SAMPLE_BYTES) * HELD_OUT);
    this.#trainingCount = bytes / SAMPLE_BYTES - this.#heldOutCount;
    let address = this.#samples;
    for (const file of files) {
      new Uint8Array(exports.memory.buffer).set(file, address);
      address += file.length;
    }
  }

  /** The live parameters, to read or to overwrite. */
  get parameters(): Float32Array {
    const { memory, parameters, parameterBytes } = this.#exports;
    return new Float32Array(memory.buffer, parameters.value, parameterBytes.value / 4);
  }

  /** Gives the mean squared error, in expected points, on the batches. */
  train(batches: number, rate: number): number {
    return this.#exports.train(this.#samples, this.#trainingCount, batches, rate);
  }

  heldOutError(): number {
    return this.#exports.measure(this.#addressOf(this.#trainingCount), this.#heldOutCount);
  }

  /** The network's score for one of the samples. */
  judge(index: number): number {
    return this.#exports.judge(this.#addressOf(index));
  }

  /** How far the score falls, on average, when one man is taken from a level position with half the pieces or more. */
  manValue(): number {
    const view = new DataView(this.#exports.memory.buffer);
    const falls: number[] = [];
    for (let index = this.#trainingCount; index < this.#trainingCount + this.#heldOutCount; index++) {
      const own = view.getBigUint64(this.#addressOf(index), true);
      const men = own & ~view.getBigUint64(this.#addressOf(index) + 16, true);
      const bits = [...men.toString(2)].reverse().flatMap((digit, bit) => (digit === '1' ? [bit] : []));
      const score = this.judge(index);
      if (bits.length < this.#shape.pieces / 4 || Math.abs(score) > LOGIT / 2) continue;
      view.setBigUint64(this.#addressOf(index), own ^ (1n << BigInt(bits[index % bits.length]!)), true);
      falls.push(score - this.judge(index));
      view.setBigUint64(this.#addressOf(index), own, true);
    }
    const mean = falls.reduce((sum, fall) => sum + fall, 0) / Math.max(1, falls.length);
    return Math.max(LEAST_MAN_VALUE, Math.round(mean));
  }

  #addressOf(index: number): number {
    return this.#samples + index * SAMPLE_BYTES;
  }
}
