/**
 * Statements that give data generators their randomness. A value depends only on the seed, the stream's name and
 * the key, never on the order of evaluation. Pass a list or a struct as the key to combine several values.
 */
export function seededMacros(seed: number): string[] {
  return [
    // DuckDB combines hashes weakly, so each part is mixed again.
    `uniform(stream, key) AS (((hash(hash(hash(key), hash(stream || '/${seed}'))) >> 11)::BIGINT + 0.5::DOUBLE) / 9007199254740992)`,
    `normal(stream, key) AS (sqrt(-2 * ln(seeded_uniform(stream || '.r', key))) * cos(2 * pi() * seeded_uniform(stream || '.a', key)))`,
    `pick(stream, key, choices) AS (choices[1 + floor(seeded_uniform(stream, key) * len(choices))::INTEGER])`,
  ].map((macro) => `CREATE OR REPLACE MACRO seeded_${macro}`);
}
