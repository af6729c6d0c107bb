// The gradient of the network, for the sample that `forward` saw last.
import { BLOCK, HEAD_FLOATS, KING_WEIGHT, MAN_WEIGHT, MAX_WIDTH, OUTPUT_BIAS } from '../../../src/engine/kernel/shape';
import {
  ACTIVE,
  activeEnd,
  HALF_BLOCK_BYTES,
  HIDDEN_BYTES,
  head,
  headBytes,
  PRODUCTS,
  parameterBytes,
  ROWS,
  rowBytes,
  rowsEnd,
  SUM,
  UNITS,
} from './forward';
import { lead, Sample } from './sample';
import { add, total } from './vectors';

const SUM_SLOPES = memory.data(MAX_WIDTH * 4, 16);

/** Adds one sample's gradient, given the slope of the loss at the output. */
export function backward(sample: Sample, slope: f32): void {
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

function addFloat(address: usize, value: f32): void {
  store<f32>(address, load<f32>(address) + value);
}
