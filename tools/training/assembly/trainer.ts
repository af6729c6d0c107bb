// The trainer's inner loops: the network of src/engine/kernel/shape.ts in floats, its gradient, and Adam.
import { LOGIT } from '../../../src/engine/kernel/score';
import {
  BLOCK,
  FEATURES,
  HEAD_FLOATS,
  HEADS,
  HIDDEN,
  headFor,
  KING_WEIGHT,
  MAN_WEIGHT,
  MAX_WIDTH,
  OUTPUT_BIAS,
} from '../../../src/engine/kernel/shape';

/** As ../samples.ts writes it. */
@unmanaged
class Sample {
  own: u64;
  enemy: u64;
  kings: u64;
  outlook: f32;
  score: i16;
  side: u8;
}

const SAMPLE_BYTES = 32;
const BATCH = 1024;
const HALF_BLOCK_BYTES: usize = BLOCK * 2;
const HIDDEN_BYTES: usize = HIDDEN * 4;
/** Odds say little once a game is decided, so a small second loss pulls the output towards the search's score. */
const SCORE_PULL: f32 = 0.003;
const MOST_LOGITS: f32 = 11;
/** Keeps every weight within what its 16 bits can hold. */
const MOST_WEIGHT: f32 = 3.9;

const BATCH_COPY = memory.data(BATCH * SAMPLE_BYTES, 32);
const ROWS = memory.data(65 * 4, 4);
const SUM = memory.data(MAX_WIDTH * 4, 16);
const SUM_SLOPES = memory.data(MAX_WIDTH * 4, 16);
const PRODUCTS = memory.data(MAX_WIDTH * 2, 16);
const ACTIVE = memory.data(MAX_WIDTH / 2 + 4);
const UNITS = memory.data(HIDDEN * 4, 16);

let rowBytes: usize = 0;
let headBytes: usize = 0;
let lastSquare = 0;
let fullBoard = 0;
let outlookShare: f32 = 1;
let steps = 0;
let randomState: u64 = 1;

/** The parameters are followed by their gradients and Adam's two averages, each this far after the last. */
export let parameterBytes: usize = 0;
export let parameters: usize = 0;

// What `forward` leaves for `backward`.
let rowsEnd: usize = 0;
let activeEnd: usize = 0;
let head: usize = 0;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function create(width: i32, last: i32, pieces: i32, share: f32, seed: u32): void {
  rowBytes = width * 4;
  headBytes = (width / 2) * HIDDEN_BYTES + HEAD_FLOATS * 4;
  parameterBytes = (FEATURES + 1) * rowBytes + HEADS * headBytes;
  parameters = (heap.alloc(4 * parameterBytes + 64) + 63) & ~63;
  lastSquare = last;
  fullBoard = pieces;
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

function forward(sample: Sample): f32 {
  const pieces = sample.own | sample.enemy;
  listRows(sample);
  for (let offset: usize = 0; offset < rowBytes; offset += 128) sumRows(offset);
  multiplyHalves();

  head =
    parameters + (FEATURES + 1) * rowBytes + headFor(<i32>popcnt(pieces), sample.kings !== 0, fullBoard) * headBytes;
  const floats = head + headBytes - HEAD_FLOATS * 4;
  let a = v128.load(floats, 0);
  let b = v128.load(floats, 16);
  let c = v128.load(floats, 32);
  let d = v128.load(floats, 48);
  for (let at = ACTIVE; at < activeEnd; at++) {
    const product = v128.load32_splat(PRODUCTS + <usize>load<u8>(at) * 4);
    const weights = head + <usize>load<u8>(at) * HIDDEN_BYTES;
    a = f32x4.add(a, f32x4.mul(product, v128.load(weights, 0)));
    b = f32x4.add(b, f32x4.mul(product, v128.load(weights, 16)));
    c = f32x4.add(c, f32x4.mul(product, v128.load(weights, 32)));
    d = f32x4.add(d, f32x4.mul(product, v128.load(weights, 48)));
  }
  v128.store(UNITS, a, 0);
  v128.store(UNITS, b, 16);
  v128.store(UNITS, c, 32);
  v128.store(UNITS, d, 48);

  let outputs = f32x4.splat(0);
  for (let offset: usize = 0; offset < HIDDEN_BYTES; offset += 16) {
    const units = f32x4.pmax(v128.load(UNITS + offset), f32x4.splat(0));
    v128.store(UNITS + offset, units);
    outputs = f32x4.add(outputs, f32x4.mul(units, v128.load(floats + HIDDEN_BYTES + offset)));
  }
  const men = lead(sample, ~sample.kings) * load<f32>(floats, MAN_WEIGHT * 4);
  const kings = lead(sample, sample.kings) * load<f32>(floats, KING_WEIGHT * 4);
  return total(outputs) + men + kings + load<f32>(floats, OUTPUT_BIAS * 4);
}

function listRows(sample: Sample): void {
  store<usize>(ROWS, parameters + FEATURES * rowBytes);
  let end = ROWS + 4;
  for (let rest = sample.own | sample.enemy; rest; rest &= rest - 1, end += 4) {
    const square = ctz(rest);
    const kind = <i32>((((sample.enemy >> square) & 1) << 1) | ((sample.kings >> square) & 1));
    const seen = select<i32>(lastSquare - <i32>square, <i32>square, sample.side);
    store<usize>(end, parameters + <usize>(kind * 64 + seen) * rowBytes);
  }
  rowsEnd = end;
}

/** Sums 32 columns of the listed rows. */
// @inline
function sumRows(offset: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = ROWS, end = rowsEnd; at < end; at += 4) {
    const row = load<usize>(at) + offset;
    a = f32x4.add(a, v128.load(row, 0));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
    e = f32x4.add(e, v128.load(row, 64));
    f = f32x4.add(f, v128.load(row, 80));
    g = f32x4.add(g, v128.load(row, 96));
    h = f32x4.add(h, v128.load(row, 112));
  }
  v128.store(SUM + offset, clip(a), 0);
  v128.store(SUM + offset, clip(b), 16);
  v128.store(SUM + offset, clip(c), 32);
  v128.store(SUM + offset, clip(d), 48);
  v128.store(SUM + offset, clip(e), 64);
  v128.store(SUM + offset, clip(f), 80);
  v128.store(SUM + offset, clip(g), 96);
  v128.store(SUM + offset, clip(h), 112);
}

/** Writes the products and lists those that are not zero, as no gradient flows through the others. */
function multiplyHalves(): void {
  let end = ACTIVE;
  for (let block: usize = 0; block < rowBytes / (BLOCK * 4); block++) {
    let active = 0;
    for (let offset: usize = 0; offset < HALF_BLOCK_BYTES; offset += 16) {
      const left = SUM + block * BLOCK * 4 + offset;
      const products = f32x4.mul(v128.load(left), v128.load(left + HALF_BLOCK_BYTES));
      v128.store(PRODUCTS + block * HALF_BLOCK_BYTES + offset, products);
      active |= i32x4.bitmask(f32x4.gt(products, f32x4.splat(0))) << (<i32>(offset >> 2));
    }
    for (; active; active &= active - 1) store<u8>(end++, block * (BLOCK / 2) + ctz(active));
  }
  activeEnd = end;
}

/** Adds one sample's gradient, given the slope of the loss at the output. */
function backward(sample: Sample, slope: f32): void {
  const gradient = parameterBytes;
  const floats = head + headBytes - HEAD_FLOATS * 4;
  addFloat(floats + gradient + OUTPUT_BIAS * 4, slope);
  addFloat(floats + gradient + MAN_WEIGHT * 4, slope * lead(sample, ~sample.kings));
  addFloat(floats + gradient + KING_WEIGHT * 4, slope * lead(sample, sample.kings));
  const a = unitSlopes(floats, 0, slope);
  const b = unitSlopes(floats, 16, slope);
  const c = unitSlopes(floats, 32, slope);
  const d = unitSlopes(floats, 48, slope);

  for (let offset: usize = 0; offset < rowBytes; offset += 16) v128.store(SUM_SLOPES + offset, f32x4.splat(0));
  for (let at = ACTIVE; at < activeEnd; at++) {
    const index = <usize>load<u8>(at);
    const product = v128.load32_splat(PRODUCTS + index * 4);
    const weights = head + index * HIDDEN_BYTES;
    add(weights + gradient, 0, f32x4.mul(product, a));
    add(weights + gradient, 16, f32x4.mul(product, b));
    add(weights + gradient, 32, f32x4.mul(product, c));
    add(weights + gradient, 48, f32x4.mul(product, d));
    const firstHalf = f32x4.add(f32x4.mul(a, v128.load(weights, 0)), f32x4.mul(b, v128.load(weights, 16)));
    const secondHalf = f32x4.add(f32x4.mul(c, v128.load(weights, 32)), f32x4.mul(d, v128.load(weights, 48)));
    const productSlope = total(f32x4.add(firstHalf, secondHalf));
    const left = (index + (index & ~(BLOCK / 2 - 1))) * 4;
    const right = left + HALF_BLOCK_BYTES;
    store<f32>(SUM_SLOPES + left, productSlope * load<f32>(SUM + right));
    store<f32>(SUM_SLOPES + right, productSlope * load<f32>(SUM + left));
  }
  for (let offset: usize = 0; offset < rowBytes; offset += 128) spreadOverRows(offset);
}

/** Adds the gradients of four hidden units, and gives the slopes at their inputs. */
// @inline
function unitSlopes(floats: usize, offset: usize, slope: f32): v128 {
  const units = v128.load(UNITS + offset);
  const outputWeights = floats + HIDDEN_BYTES + offset;
  const slopes = v128.and(f32x4.mul(f32x4.splat(slope), v128.load(outputWeights)), f32x4.gt(units, f32x4.splat(0)));
  add(outputWeights + parameterBytes, 0, f32x4.mul(f32x4.splat(slope), units));
  add(floats + offset + parameterBytes, 0, slopes);
  return slopes;
}

/** The slopes of four sums, which are zero where the sum was clipped at 1. */
// @inline
function sumSlopes(offset: usize): v128 {
  return v128.and(v128.load(SUM_SLOPES + offset), f32x4.lt(v128.load(SUM + offset), f32x4.splat(1)));
}

// @inline
function spreadOverRows(offset: usize): void {
  const a = sumSlopes(offset);
  const b = sumSlopes(offset + 16);
  const c = sumSlopes(offset + 32);
  const d = sumSlopes(offset + 48);
  const e = sumSlopes(offset + 64);
  const f = sumSlopes(offset + 80);
  const g = sumSlopes(offset + 96);
  const h = sumSlopes(offset + 112);
  const gradient = parameterBytes + offset;
  for (let at = ROWS, end = rowsEnd; at < end; at += 4) {
    const row = load<usize>(at) + gradient;
    add(row, 0, a);
    add(row, 16, b);
    add(row, 32, c);
    add(row, 48, d);
    add(row, 64, e);
    add(row, 80, f);
    add(row, 96, g);
    add(row, 112, h);
  }
}

/** One step of Adam with weight decay, which also clears the gradients. */
function step(rate: f32): void {
  const bytes = parameterBytes;
  const warmed = f32x4.splat(rate * min<f32>(1, <f32>++steps / 200));
  const kept = f32x4.splat(1 - rate * 0.01);
  // Averages that fade to nothing would become subnormal floats, which are slow.
  const floor = f32x4.splat(1e-9);
  for (let at = parameters, end = at + bytes; at < end; at += 16) {
    const slope = f32x4.add(v128.load(at + bytes), floor);
    const mean = blend(v128.load(at + 2 * bytes), slope, 0.1);
    const square = blend(v128.load(at + 3 * bytes), f32x4.mul(slope, slope), 0.005);
    const change = f32x4.div(f32x4.mul(mean, warmed), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-3)));
    const weight = f32x4.sub(f32x4.mul(v128.load(at), kept), change);
    v128.store(at, f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-MOST_WEIGHT)), f32x4.splat(MOST_WEIGHT)));
    v128.store(at + bytes, f32x4.splat(0));
    v128.store(at + 2 * bytes, mean);
    v128.store(at + 3 * bytes, square);
  }
}

// @inline
function blend(average: v128, value: v128, share: f32): v128 {
  return f32x4.add(average, f32x4.mul(f32x4.sub(value, average), f32x4.splat(share)));
}

// @inline
function add(address: usize, offset: usize, values: v128): void {
  v128.store(address + offset, f32x4.add(v128.load(address + offset), values));
}

function addFloat(address: usize, value: f32): void {
  store<f32>(address, load<f32>(address) + value);
}

// @inline
function clip(values: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(0)), f32x4.splat(1));
}

// @inline
function total(values: v128): f32 {
  const halves = f32x4.add(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function lead(sample: Sample, kind: u64): f32 {
  return <f32>(<i32>popcnt(sample.own & kind) - <i32>popcnt(sample.enemy & kind));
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
