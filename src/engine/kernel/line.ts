// The best line from each ply, as copies of its moves.
import { MOVE_BYTES } from './move';
import { MAX_PLY } from './node';

const LINE_BYTES: usize = (MAX_PLY + 1) * MOVE_BYTES;
const LINES: usize = heap.alloc((MAX_PLY + 2) * LINE_BYTES);
const LENGTHS = memory.data(MAX_PLY + 2);

export function lineAt(ply: i32): usize {
  return LINES + ply * LINE_BYTES;
}

export function lineLength(ply: i32): i32 {
  return load<u8>(ply, LENGTHS);
}

// @inline
export function clearLine(ply: i32): void {
  store<u8>(ply, 0, LENGTHS);
}

/** Makes a ply's line this move, and then the next ply's line. */
export function extendLine(ply: i32, move: usize): void {
  const line = lineAt(ply);
  v128.store(line, v128.load(move));
  for (let at = line, end = line + lineLength(ply + 1) * MOVE_BYTES; at < end; at += MOVE_BYTES) {
    v128.store(at, v128.load(at + LINE_BYTES), 16);
  }
  store<u8>(ply, lineLength(ply + 1) + 1, LENGTHS);
}
