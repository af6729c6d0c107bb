import { parameterBytes, parameters } from './forward';
import { blend } from './vectors';

/** Keeps every weight within what its 16 bits can hold. */
const MOST_WEIGHT: f32 = 3.9;
const WEIGHT_DECAY: f32 = 0.05;

let steps = 0;

/** One step of Adam with weight decay, which also clears the gradients. */
export function step(rate: f32): void {
  const bytes = parameterBytes;
  const warmed = f32x4.splat(rate * min<f32>(1, <f32>++steps / 200));
  const kept = f32x4.splat(1 - rate * WEIGHT_DECAY);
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
