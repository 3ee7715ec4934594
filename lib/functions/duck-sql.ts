import type { SqlType } from "../types/sql-type";

/** Any text as a DuckDB string. NUL is spelled out, because it ends SQL text and marks placeholders. */
export function quote(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\0") ? `(${quoted.replaceAll("\0", "' || chr(0) || '")})` : quoted;
}

/** How DuckDB holds each type. CHAR is held without its padding, and struct fields are named by position. */
export function duckType(type: SqlType): string {
  switch (type.kind) {
    case "void":
    case "int":
    case "interval_year_month": // months
      return "INTEGER";
    case "interval_day_time": // microseconds
      return "BIGINT";
    case "string":
    case "char":
    case "varchar":
      return "VARCHAR";
    case "binary":
      return "BLOB";
    case "decimal":
      return `DECIMAL(${type.precision},${type.scale})`;
    case "array":
      return `${duckType(type.element)}[]`;
    case "map":
      return `MAP(${duckType(type.key)}, ${duckType(type.value)})`;
    case "struct":
      return `STRUCT(${type.fields.map((field, index) => `f${index} ${duckType(field.type)}`).join(", ")})`;
    default:
      return type.kind.toUpperCase();
  }
}

export function literalSql(value: string | null, type: SqlType): string {
  return `CAST(${value === null ? "NULL" : quote(value)} AS ${duckType(type)})`;
}
