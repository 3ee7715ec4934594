import { isText, type SqlType } from "../../types/sql-type";
import { fitTextSql } from "../common/types";
import { parseSql } from "./parse";
import { paddedTextSql } from "./print";

// LazySimpleSerDe's rules for one field of a text file.

const BASE64 = "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?";

/** DuckDB insists on the padding that Java does without. */
export const fromBase64Sql = (sql: string): string => `from_base64(${sql} || repeat('=', -length(${sql}) & 3))`;

export function readField(sql: string, type: SqlType): string {
  if (isText(type)) return fitTextSql(sql, type);
  switch (type.kind) {
    case "void":
      return "CAST(NULL AS INTEGER)";
    case "boolean":
      return `CASE lower(${sql}) WHEN 'true' THEN true WHEN 'false' THEN false END`;
    case "binary":
      return `CASE WHEN regexp_full_match(${sql}, '${BASE64}') THEN ${fromBase64Sql(sql)} ELSE encode(${sql}) END`;
    default:
      return parseSql(sql, type, "file");
  }
}

export function writeField(sql: string, type: SqlType): string {
  return type.kind === "binary" ? `rtrim(to_base64(${sql}), '=')` : paddedTextSql(sql, type);
}
