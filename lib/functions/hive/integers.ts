import type { IntegerKind } from "../../types/sql-type";
import { INTEGER_BITS } from "../common/decimal";
import { duckType } from "../duck-sql";

/** Keeps the low bits of a wider integer, as Java does where DuckDB would fail. */
export function wrapSql(sql: string, kind: IntegerKind): string {
  const half = 1n << BigInt(INTEGER_BITS[kind] - 1);
  const wide = kind === "bigint" ? "HUGEINT" : "BIGINT";
  return `CAST(xor(CAST(${sql} AS ${wide}) & ${2n * half - 1n}, ${half}) - ${half} AS ${duckType({ kind })})`;
}

export function wrappingSql(operator: "+" | "-" | "*", a: string, b: string, kind: IntegerKind): string {
  if (kind !== "bigint") return wrapSql(`CAST(${a} AS BIGINT) ${operator} ${b}`, kind);
  // 128-bit arithmetic is slow, so it is kept for the rows that come near overflow.
  const isSafe = `abs(CAST(${a} AS DOUBLE) ${operator} CAST(${b} AS DOUBLE)) < 9e18`;
  const wrapped = wrapSql(`CAST(${a} AS HUGEINT) ${operator} ${b}`, kind);
  return `CASE WHEN ${isSafe} THEN ${a} ${operator} ${b} ELSE ${wrapped} END`;
}

/** Java's cast of a double: toward zero, stopping at the ends of INT or BIGINT, with NaN as 0. */
export function truncateSql(sql: string, kind: IntegerKind): string {
  const limit = kind === "bigint" ? 1n << 63n : 1n << 31n;
  const type = kind === "bigint" ? "BIGINT" : "INTEGER";
  const end = `CASE WHEN isnan(${sql}) THEN 0 WHEN ${sql} > 0 THEN ${limit - 1n} WHEN ${sql} < 0 THEN ${-limit} END`;
  const whole = `coalesce(TRY_CAST(trunc(${sql}) AS ${type}), CAST(${end} AS ${type}))`;
  return kind === "bigint" || kind === "int" ? whole : wrapSql(whole, kind);
}
