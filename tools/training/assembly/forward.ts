// The network of src/engine/kernel/shape.ts, in floats.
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
import { lead, Sample } from './sample';
import { clip, total } from './vectors';

export const HALF_BLOCK_BYTES: usize = BLOCK * 2;
export const HIDDEN_BYTES: usize = HIDDEN * 4;

/** The parameters are followed by their gradients and Adam's two averages, each this far after the last. */
export let parameterBytes: usize = 0;
export let parameters: usize = 0;
export let rowBytes: usize = 0;
export let headBytes: usize = 0;
let lastSquare = 0;
let fullBoard = 0;

// What `forward` leaves for `backward`.
export const ROWS = memory.data(65 * 4, 4);
export const SUM = memory.data(MAX_WIDTH * 4, 16);
export const PRODUCTS = memory.data(MAX_WIDTH * 2, 16);
export const ACTIVE = memory.data(MAX_WIDTH / 2 + 4);
export const UNITS = memory.data(HIDDEN * 4, 16);
export let rowsEnd: usize = 0;
export let activeEnd: usize = 0;
export let head: usize = 0;

export function createNetwork(width: i32, last: i32, pieces: i32): void {
  rowBytes = width * 4;
  headBytes = (width / 2) * HIDDEN_BYTES + HEAD_FLOATS * 4;
  parameterBytes = (FEATURES + 1) * rowBytes + HEADS * headBytes;
  parameters = (heap.alloc(4 * parameterBytes + 64) + 63) & ~63;
  lastSquare = last;
  fullBoard = pieces;
}

/** The log-odds that the mover wins. */
export function forward(sample: Sample): f32 {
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
