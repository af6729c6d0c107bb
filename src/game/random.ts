/** A stand-in for `Math.random` that gives the same numbers for the same whole-number seed. Not for secrets. */
export function seededRandom(seed: number): () => number {
  let counter = seed | 0;
  return () => {
    // SplitMix32: count by the golden ratio, and scramble the count.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
