// Guarding every sum against overflow costs several times the sum itself. So arithmetic is written with two macros
// that have a quick meaning, which fails on overflow, and an exact one. See lib/duckdb/overflow.ts.

export const OVERFLOW_MACROS = {
  // The `| 0` stops DuckDB from turning `x + 1 > 5` into `x > 4`, which would hide the overflow.
  quick: ["widened(x, sample) AS x", "wrapped(x, mask, half) AS x | 0"],
  exact: ["widened(x, sample) AS cast_to_type(x, sample)", "wrapped(x, mask, half) AS xor(x & mask, half) - half"],
};

export const mayOverflow = (sql: string): boolean => sql.includes("widened(");

/** An operand as `wideType`, if the query has overflowed without it. */
export const widenedSql = (sql: string, wideType: string): string => `widened(${sql}, CAST(NULL AS ${wideType}))`;
