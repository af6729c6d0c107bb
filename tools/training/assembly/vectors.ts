// Arithmetic on four floats at once.

// @inline
export function blend(average: v128, value: v128, share: f32): v128 {
  return f32x4.add(average, f32x4.mul(f32x4.sub(value, average), f32x4.splat(share)));
}

// @inline
export function add(address: usize, offset: usize, values: v128): void {
  v128.store(address + offset, f32x4.add(v128.load(address + offset), values));
}

// @inline
export function clip(values: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(0)), f32x4.splat(1));
}

// @inline
export function total(values: v128): f32 {
  const halves = f32x4.add(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
