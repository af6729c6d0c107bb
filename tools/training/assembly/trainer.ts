// The trainer's inner loop: draws batches of samples, and learns from the loss on them.
import { LOGIT } from '../../../src/engine/kernel/score';
import { step } from './adam';
import { backward } from './backward';
import { createNetwork, forward } from './forward';
import { SAMPLE_BYTES, Sample } from './sample';

export { parameterBytes, parameters } from './forward';

const BATCH = 1024;
/** Odds say little once a game is decided, so a small second loss pulls the output towards the search's score. */
const SCORE_PULL: f32 = 0.003;
const MOST_LOGITS: f32 = 11;

const BATCH_COPY = memory.data(BATCH * SAMPLE_BYTES, 32);

let outlookShare: f32 = 1;
let randomState: u64 = 1;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function create(width: i32, last: i32, pieces: i32, share: f32, seed: u32): void {
  createNetwork(width, last, pieces);
  outlookShare = share;
  randomState = ((<u64>seed) << 1) | 1;
}

/** Takes steps on batches drawn at random from the samples. Gives the mean squared error in expected points. */
export function train(samples: usize, count: u32, batches: i32, rate: f32): f64 {
  let errors: f64 = 0;
  for (let batch = 0; batch < batches; batch++) {
    // Fetching the whole batch first lets the cache misses overlap.
    for (let at = BATCH_COPY; at < BATCH_COPY + BATCH * SAMPLE_BYTES; at += SAMPLE_BYTES) {
      const from = samples + <usize>randomBelow(count) * SAMPLE_BYTES;
      v128.store(at, v128.load(from));
      v128.store(at, v128.load(from, 16), 16);
    }
    for (let index = 0; index < BATCH; index++) {
      const sample = changetype<Sample>(BATCH_COPY + index * SAMPLE_BYTES);
      const logit = forward(sample);
      const error = sigmoid(logit) - targetOf(sample);
      backward(sample, error + SCORE_PULL * clamp(logit - clamp(<f32>sample.score / <f32>LOGIT, MOST_LOGITS), 2));
      errors += error * error;
    }
    step(rate);
  }
  return errors / (<f64>batches * BATCH);
}

/** The mean squared error in expected points. */
export function measure(samples: usize, count: i32): f64 {
  let errors: f64 = 0;
  for (let index = 0; index < count; index++) {
    const sample = changetype<Sample>(samples + index * SAMPLE_BYTES);
    errors += (sigmoid(forward(sample)) - targetOf(sample)) ** 2;
  }
  return errors / count;
}

/** The network's output for a sample, as a score. */
export function judge(sample: usize): f32 {
  return forward(changetype<Sample>(sample)) * <f32>LOGIT;
}

function targetOf(sample: Sample): f32 {
  return outlookShare * sample.outlook + (1 - outlookShare) * sigmoid(<f32>sample.score / <f32>LOGIT);
}

function clamp(value: f32, most: f32): f32 {
  return max(-most, min(most, value));
}

function sigmoid(logit: f32): f32 {
  return 1 / (1 + Mathf.exp(-clamp(logit, 20)));
}

/** By xorshift. */
function randomBelow(limit: u32): u32 {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 7;
  randomState ^= randomState << 17;
  return <u32>(((randomState >> 32) * limit) >> 32);
}
