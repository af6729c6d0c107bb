export const SAMPLE_BYTES = 32;

/** As ../samples.ts writes it. */
@unmanaged
export class Sample {
  own: u64;
  enemy: u64;
  kings: u64;
  outlook: f32;
  score: i16;
  side: u8;
}

/** How many more of some pieces the mover has than the other side. */
export function lead(sample: Sample, kind: u64): f32 {
  return <f32>(<i32>popcnt(sample.own & kind) - <i32>popcnt(sample.enemy & kind));
}
