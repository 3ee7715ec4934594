const MULTIPLIER = 0x5deece66dn;

/** The `nextDouble` of a java.util.Random. */
export function javaRandom(seed: bigint): () => number {
  let state = seed ^ MULTIPLIER;
  const next = (bits: bigint): bigint => (state = BigInt.asUintN(48, state * MULTIPLIER + 0xbn)) >> (48n - bits);
  return () => Number((next(26n) << 27n) + next(27n)) / 2 ** 53;
}
