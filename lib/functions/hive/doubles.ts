import type { SqlType } from "../../types/sql-type";

const EXACT_POWERS_OF_TEN = 22;
const SAFE_DIGITS = 14;

/** A DOUBLE as `type`. Too large for a FLOAT is infinite, where DuckDB would fail. */
export function narrowSql(sql: string, type: SqlType): string {
  if (type.kind === "double") return sql;
  return `coalesce(TRY_CAST(${sql} AS FLOAT), CAST(${sql} * CAST('inf' AS DOUBLE) AS FLOAT))`;
}

/** Rounds a DOUBLE half up and passes it to `then`. Where there are too many digits for that, it is `otherwise`. */
export function quickRoundSql(
  sql: string,
  places: number,
  then: (rounded: string) => string,
  otherwise: string,
): string {
  if (!(places >= 0 && places <= EXACT_POWERS_OF_TEN)) return otherwise;
  // Comparing with the double nearest the halfway point rounds 1.005 up, as its digits ask, though it is held as 1.00499….
  const below = `floor(abs(${sql}) * 1e${places})`;
  const up = `CAST(abs(${sql}) >= (${below} + 5e-1) / 1e${places} AS INTEGER)`;
  const rounded = `sign(${sql}) * (${below} + ${up}) / 1e${places} + 0e0`;
  return `CASE WHEN abs(${sql}) < 1e${SAFE_DIGITS - places} THEN ${then(rounded)} ELSE ${otherwise} END`;
}
