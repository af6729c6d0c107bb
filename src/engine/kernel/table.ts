// The transposition table: buckets of four 8-byte entries.
import { SQUARES } from './move';
import { FORCED } from './score';

export const LOWER = 1;
export const UPPER = 2;
export const EXACT = LOWER | UPPER;

const BUCKET_BYTES: usize = 32;
const AGES = 8;

let table: usize = 0;
let capacity: usize = 0;
let bucketMask: usize = 0;
/** How much has been written to since it was last cleared. */
let dirty: usize = 0;
let age = 0;

export function allocateTable(bytes: usize): void {
  table = (heap.alloc(bytes + BUCKET_BYTES) + BUCKET_BYTES - 1) & ~(BUCKET_BYTES - 1);
  capacity = bytes;
}

/** Starts a search that uses about `bytes` of the table: a short one is quicker if its entries stay in the cache. */
export function openTable(bytes: usize): void {
  const used = (<usize>1) << (31 - clz(min(bytes, capacity)));
  bucketMask = used - BUCKET_BYTES;
  dirty = max(dirty, used);
  age = (age + 1) % AGES;
}

export function clearTable(): void {
  memory.fill(table, 0, dirty);
  dirty = 0;
  age = 0;
}

// From the lowest bit: score 16, move 12, depth 7, bound 2, age 3, and the top 24 bits of the key.

/** A position's entry, or 0. */
// @inline
export function probe(key: u64): u64 {
  const bucket = table + (<usize>key & bucketMask);
  const keys = i32x4.shr_u(i32x4.shuffle(v128.load(bucket), v128.load(bucket, 16), 1, 3, 5, 7), 8);
  const matches = i32x4.bitmask(i32x4.eq(keys, i32x4.splat(<i32>(key >> 40))));
  return matches ? load<u64>(bucket + (ctz(matches) << 3)) : 0;
}

/** A forced result is stored by its distance from the position, and used by its distance from the root. */
// @inline
export function scoreOf(entry: u64, ply: i32): i32 {
  const score = <i32>(<i16>entry);
  return score >= FORCED ? score - ply : score <= -FORCED ? score + ply : score;
}

// @inline
export function moveOf(entry: u64): i32 {
  return <i32>(entry >> 16) & SQUARES;
}

// @inline
export function depthOf(entry: u64): i32 {
  return <i32>(entry >> 28) & 127;
}

// @inline
export function boundOf(entry: u64): i32 {
  return <i32>(entry >> 35) & EXACT;
}

export function record(key: u64, score: i32, move: i32, depth: i32, bound: i32, ply: i32): void {
  const bucket = table + (<usize>key & bucketMask);
  let slot = bucket;
  let leastWorth = i32.MAX_VALUE;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += 8) {
    const old = load<u64>(at);
    if ((old ^ key) >> 40 === 0) {
      if (depthOf(old) > depth + 2 && bound !== EXACT) return;
      slot = at;
      break;
    }
    const worth = depthOf(old) - 4 * ((age - <i32>(old >> 37)) & (AGES - 1));
    slot = select<usize>(at, slot, worth < leastWorth);
    leastWorth = min(worth, leastWorth);
  }
  const stored = score >= FORCED ? score + ply : score <= -FORCED ? score - ply : score;
  const facts = (move & SQUARES) | (min(depth, 127) << 12) | (bound << 19) | (age << 21);
  store<u64>(slot, ((key >> 40) << 40) | ((<u64>facts) << 16) | <u64>(stored & 0xffff));
}
