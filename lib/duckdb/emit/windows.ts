import type { Expr } from "../../plan/expr";
import type { SortKey, Window } from "../../plan/plan";
import type { Frame } from "../../sql/ast";
import { isInteger } from "../../types/sql-type";
import { exprSql, exprsSql } from "./expressions";

export const orderSql = (keys: SortKey[], sqlOf: (expr: Expr) => string = (expr) => exprSql(expr)): string =>
  keys
    .map(
      ({ expr, descending, nullsFirst }) =>
        `${sqlOf(expr)} ${descending ? "DESC" : "ASC"} NULLS ${nullsFirst ? "FIRST" : "LAST"}`,
    )
    .join(", ");

export function frameSql({ unit, start, end }: Frame, orderBy: SortKey[]): string {
  // Hive measures a range over timestamps in seconds.
  const inSeconds = unit === "range" && orderBy[0]?.expr.type.kind === "timestamp";
  const bound = (offset: number): string => {
    if (offset === 0) return "CURRENT ROW";
    const distance = !Number.isFinite(offset)
      ? "UNBOUNDED"
      : inSeconds
        ? `to_seconds(${Math.abs(offset)})`
        : Math.abs(offset);
    return `${distance} ${offset < 0 ? "PRECEDING" : "FOLLOWING"}`;
  };
  return `${unit.toUpperCase()} BETWEEN ${bound(start)} AND ${bound(end)}`;
}

export function overSql({ partitionBy, orderBy }: Pick<Window, "partitionBy" | "orderBy">, frame?: Frame): string {
  // Adding a range's distance to a narrow integer could overflow it.
  const keySql = (expr: Expr): string =>
    frame?.unit === "range" && isInteger(expr.type) ? `${exprSql(expr)}::BIGINT` : exprSql(expr);
  const clauses = [
    partitionBy.length > 0 && `PARTITION BY ${exprsSql(partitionBy).join(", ")}`,
    orderBy.length > 0 && `ORDER BY ${orderSql(orderBy, keySql)}`,
    frame && frameSql(frame, orderBy),
  ];
  return ` OVER (${clauses.filter(Boolean).join(" ")})`;
}
