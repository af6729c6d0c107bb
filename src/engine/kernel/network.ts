// The learned evaluation; shape.ts describes it.
import { count, first, lastSquare } from './geometry';
import { Node } from './node';
import { LOGIT } from './score';
import {
  BLOCK,
  FEATURES,
  HEAD_FLOATS,
  Header,
  HIDDEN,
  HIDDEN_SCALE,
  headFor,
  KING_WEIGHT,
  MAN_WEIGHT,
  MAX_WIDTH,
  OUTPUT_BIAS,
  ROW_SCALE,
} from './shape';

/** Products lose this many bits, so that the hidden sums fit. */
const PRODUCT_SHIFT = 4;
/** For each side to move: the four sets of pieces last evaluated, and their sum. */
const SUM_BYTES = 32 + MAX_WIDTH * 2;
const SUMS = memory.data(2 * SUM_BYTES, 32);
const PRODUCTS = memory.data(MAX_WIDTH, 16);
/** A bit for each pair of products that is not zero. */
const ACTIVE_BYTES = MAX_WIDTH / 32;
const ACTIVE = memory.data(ACTIVE_BYTES, 8);
const ARRIVED = memory.data(65 * 4, 4);
const LEFT = memory.data(65 * 4, 4);

export let rows: usize = 0;
let rowBytes: usize = 0;
let heads: usize = 0;
let headBytes: usize = 0;
let fullBoard = 0;

export function loadNetwork(file: usize): void {
  const header = changetype<Header>(file);
  rows = file + offsetof<Header>();
  rowBytes = header.width * 2;
  heads = rows + (FEATURES + 1) * rowBytes;
  headBytes = header.width * HIDDEN + HEAD_FLOATS * 4;
  fullBoard = header.pieces;
  // The bits are read 64 at a time, so a narrow network would see those that a wider one left.
  memory.fill(ACTIVE, 0, ACTIVE_BYTES);
  memory.fill(SUMS, 0, 2 * SUM_BYTES);
  for (let side = 0; side < 2; side++) memory.copy(SUMS + side * SUM_BYTES + 32, rows + FEATURES * rowBytes, rowBytes);
}

export function evaluateNetwork(node: Node): i32 {
  const own = node.own;
  const enemy = node.enemy;
  const kings = node.kings;
  const head = heads + headFor(count(own | enemy), kings !== 0, fullBoard) * headBytes;
  const floats = head + headBytes - HEAD_FLOATS * 4;
  const men = <f32>(count(own & ~kings) - count(enemy & ~kings)) * load<f32>(floats, MAN_WEIGHT * 4);
  const crowned = <f32>(count(own & kings) - count(enemy & kings)) * load<f32>(floats, KING_WEIGHT * 4);
  updateSum(node);
  const logit = judge(head, floats) + men + crowned + load<f32>(floats, OUTPUT_BIAS * 4);
  return <i32>(logit * <f32>LOGIT);
}

/** Lists the rows of some pieces of one kind, and gives the list's end. */
// @inline
function listRows(list: usize, pieces: u64, kind: i32, side: i32): usize {
  for (; pieces; pieces &= pieces - 1, list += 4) {
    const square = select<i32>(lastSquare - first(pieces), first(pieces), side);
    store<usize>(list, rows + <usize>(kind * 64 + square) * rowBytes);
  }
  return list;
}

/**
 * Brings the mover's sum from the position last evaluated to this one, which in a search is a near relation, and
 * writes its products.
 */
// @inline
function updateSum(node: Node): void {
  const side = node.side;
  const sum = SUMS + side * SUM_BYTES;
  let arrivedEnd = ARRIVED;
  let leftEnd = LEFT;
  // Kinds 1 and 3 are kings, which most positions lack.
  const stride = node.kings | load<u64>(sum, 8) | load<u64>(sum, 24) ? 1 : 2;
  for (let kind = 0; kind < 4; kind += stride) {
    const now = select<u64>(node.enemy, node.own, kind & 2) & select<u64>(node.kings, ~node.kings, kind & 1);
    const before = load<u64>(sum + (kind << 3));
    store<u64>(sum + (kind << 3), now);
    arrivedEnd = listRows(arrivedEnd, now & ~before, kind, side);
    leftEnd = listRows(leftEnd, before & ~now, kind, side);
  }

  for (let offset: usize = 0; offset < rowBytes; offset += BLOCK * 2) {
    const block = sum + 32 + offset;
    let a = v128.load(block, 0);
    let b = v128.load(block, 16);
    let c = v128.load(block, 32);
    let d = v128.load(block, 48);
    let e = v128.load(block, 64);
    let f = v128.load(block, 80);
    let g = v128.load(block, 96);
    let h = v128.load(block, 112);
    for (let at = ARRIVED; at < arrivedEnd; at += 4) {
      const row = load<usize>(at) + offset;
      a = i16x8.add(a, v128.load(row, 0));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
      e = i16x8.add(e, v128.load(row, 64));
      f = i16x8.add(f, v128.load(row, 80));
      g = i16x8.add(g, v128.load(row, 96));
      h = i16x8.add(h, v128.load(row, 112));
    }
    for (let at = LEFT; at < leftEnd; at += 4) {
      const row = load<usize>(at) + offset;
      a = i16x8.sub(a, v128.load(row, 0));
      b = i16x8.sub(b, v128.load(row, 16));
      c = i16x8.sub(c, v128.load(row, 32));
      d = i16x8.sub(d, v128.load(row, 48));
      e = i16x8.sub(e, v128.load(row, 64));
      f = i16x8.sub(f, v128.load(row, 80));
      g = i16x8.sub(g, v128.load(row, 96));
      h = i16x8.sub(h, v128.load(row, 112));
    }
    v128.store(block, a, 0);
    v128.store(block, b, 16);
    v128.store(block, c, 32);
    v128.store(block, d, 48);
    v128.store(block, e, 64);
    v128.store(block, f, 80);
    v128.store(block, g, 96);
    v128.store(block, h, 112);
    store<u16>(offset >> 6, multiply(PRODUCTS + (offset >> 1), a, b, c, d, e, f, g, h), ACTIVE);
  }
}

/** Writes a block's 32 products, and gives a bit for each pair that is not zero. */
// @inline
function multiply(to: usize, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128): i32 {
  // Narrowing to bytes clips to 0..255 at no cost.
  const left = i8x16.narrow_i16x8_u(a, b);
  const right = i8x16.narrow_i16x8_u(e, f);
  const nextLeft = i8x16.narrow_i16x8_u(c, d);
  const nextRight = i8x16.narrow_i16x8_u(g, h);
  const p = i16x8.shr_u(i16x8.extmul_low_i8x16_u(left, right), PRODUCT_SHIFT);
  const q = i16x8.shr_u(i16x8.extmul_high_i8x16_u(left, right), PRODUCT_SHIFT);
  const r = i16x8.shr_u(i16x8.extmul_low_i8x16_u(nextLeft, nextRight), PRODUCT_SHIFT);
  const s = i16x8.shr_u(i16x8.extmul_high_i8x16_u(nextLeft, nextRight), PRODUCT_SHIFT);
  v128.store(to, p, 0);
  v128.store(to, q, 16);
  v128.store(to, r, 32);
  v128.store(to, s, 48);
  const pairs = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(p, q), i16x8.narrow_i32x4_s(r, s));
  return i8x16.bitmask(i8x16.gt_s(pairs, i8x16.splat(0)));
}

/** Runs the hidden layer over the pairs of products that are not zero, and sums its outputs. */
// @inline
function judge(weights: usize, floats: usize): f32 {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let start: usize = 0; start < rowBytes >> 3; start += 64) {
    for (let active = load<u64>(start >> 3, ACTIVE); active; active &= active - 1) {
      const index = start + first(active);
      const pair = v128.load32_splat(index << 2, PRODUCTS);
      const column = weights + (index << 6);
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(column, 0)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(column, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(column, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(column, 48)));
    }
  }
  const firstHalf = f32x4.add(output(a, floats), output(b, floats + 16));
  const total = f32x4.add(firstHalf, f32x4.add(output(c, floats + 32), output(d, floats + 48)));
  const evenLanes = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 2);
  return evenLanes + (f32x4.extract_lane(total, 1) + f32x4.extract_lane(total, 3));
}

// @inline
function output(sums: v128, biases: usize): v128 {
  const unit = f32x4.splat(<f32>(1 << PRODUCT_SHIFT) / <f32>(ROW_SCALE * ROW_SCALE * HIDDEN_SCALE));
  const hidden = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sums), unit), v128.load(biases));
  return f32x4.mul(f32x4.pmax(hidden, f32x4.splat(0)), v128.load(biases, HIDDEN * 4));
}
