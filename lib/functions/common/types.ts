import { MAX_LENGTH, type SqlType } from "../../types/sql-type";

export const isDateLike = (type: SqlType): boolean => type.kind === "date" || type.kind === "timestamp";
export const isInterval = (type: SqlType): boolean =>
  type.kind === "interval_year_month" || type.kind === "interval_day_time";

/** Cuts text to the length of a CHAR or VARCHAR. */
export function fitTextSql(sql: string, type: SqlType): string {
  if (!("length" in type)) return sql;
  const cut = `left(${sql}, ${type.length})`;
  if (type.kind === "varchar") return cut;
  return `rtrim(${type.length < MAX_LENGTH.varchar ? cut : sql}, ' ')`;
}
