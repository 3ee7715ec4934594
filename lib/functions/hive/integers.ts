import type { IntegerKind } from "../../types/sql-type";
import { INTEGER_BITS } from "../common/decimal";
import { duckType } from "../duck-sql";
import { widenedSql } from "../overflow";

const halfRange = (kind: IntegerKind): bigint => 1n << BigInt(INTEGER_BITS[kind] - 1);
const wideType = (kind: IntegerKind): string => (kind === "bigint" ? "HUGEINT" : "BIGINT");

/** Keeps the low bits of a wider integer, as Java does where DuckDB would fail. */
export function wrapSql(sql: string, kind: IntegerKind): string {
  const half = halfRange(kind);
  return `CAST(xor(CAST(${sql} AS ${wideType(kind)}) & ${2n * half - 1n}, ${half}) - ${half} AS ${duckType({ kind })})`;
}

/** An operation on `operand` that seldom overflows, and wraps around when it does. */
export function wrappingSql(kind: IntegerKind, operand: string, operation: (operand: string) => string): string {
  const half = halfRange(kind);
  return `CAST(wrapped(${operation(widenedSql(operand, wideType(kind)))}, ${2n * half - 1n}, ${half}) AS ${duckType({ kind })})`;
}

/** Java's cast of a double: toward zero, stopping at the ends of INT or BIGINT, with NaN as 0. */
export function truncateSql(sql: string, kind: IntegerKind): string {
  const limit = kind === "bigint" ? 1n << 63n : 1n << 31n;
  const type = kind === "bigint" ? "BIGINT" : "INTEGER";
  const end = `CASE WHEN isnan(${sql}) THEN 0 WHEN ${sql} > 0 THEN ${limit - 1n} WHEN ${sql} < 0 THEN ${-limit} END`;
  const whole = `coalesce(TRY_CAST(trunc(${sql}) AS ${type}), CAST(${end} AS ${type}))`;
  return kind === "bigint" || kind === "int" ? whole : wrapSql(whole, kind);
}
