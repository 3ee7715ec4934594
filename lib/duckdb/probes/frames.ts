import type { FunctionLibrary } from "../../functions/definition";
import type { Expr } from "../../plan/expr";
import type { Window, WindowCall } from "../../plan/plan";
import { aggregateSql, exprSql, exprsSql, nameOf } from "../emit/expressions";
import { frameSql, overSql } from "../emit/windows";

const PARTITIONS_SHOWN = 3;
const ROWS_SHOWN_OF_EACH = 14;

/** Columns: partition number, place in it, its size, the frame's first and last place, then `shown` and the result, printed. */
export function framesSql(
  window: Window,
  call: WindowCall,
  shown: Expr[],
  inputSql: string,
  library: FunctionLibrary,
): string {
  const { partitionBy, orderBy } = window;
  const key = `row(${[...exprsSql(partitionBy), "0"]})`;
  const keyed = `SELECT *, ${key} AS part FROM (${inputSql})`;
  const first = `SELECT * FROM keyed WHERE part IN (SELECT DISTINCT part FROM keyed ORDER BY part LIMIT ${PARTITIONS_SHOWN})`;
  const placed = `SELECT *, row_number()${overSql(window)} - 1 AS place FROM (${first})`;
  // Ties are settled once, by `place`, so that the frames drawn are the ones that gave the values.
  const byPlace =
    call.frame?.unit === "rows" || (!call.frame && ["row_number", "lag", "lead", "ntile"].includes(call.expr.name));
  const over = byPlace
    ? ` OVER (PARTITION BY part ORDER BY place ${call.frame ? frameSql(call.frame, orderBy) : ""})`
    : overSql(window, call.frame);
  const framed = `SELECT *, dense_rank() OVER (ORDER BY part) AS number, count(*) OVER (PARTITION BY part) AS size,
    min(place)${over} AS first, max(place)${over} AS last, ${aggregateSql(call.expr, over)} AS ${nameOf(call.column)} FROM (${placed})`;
  const cells = [...shown, call.column].map((expr) => library.print(exprSql(expr), expr.type));
  return `WITH keyed AS NOT MATERIALIZED (${keyed}) SELECT number::INTEGER, place::INTEGER, size::INTEGER, first::INTEGER, last::INTEGER, ${cells}
    FROM (${framed}) WHERE place < ${ROWS_SHOWN_OF_EACH} ORDER BY number, place`;
}
