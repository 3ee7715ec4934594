import type { SqlType } from "../../types/sql-type";
import { fieldSql, structSql } from "../common/structs";

/** A key that sorts as the value does in Hive, where a NULL within it is least. In DuckDB it is greatest. */
export function nullsLeastSql(sql: string, type: SqlType, depth = 0): string {
  const item = `ordered${depth}`;
  const parts =
    type.kind === "struct"
      ? type.fields.map((field, index) => nullsLeastSql(fieldSql(sql, index), field.type, depth))
      : type.kind === "array"
        ? [`list_transform(${sql}, lambda ${item}: ${nullsLeastSql(item, type.element, depth + 1)})`]
        : [sql];
  return structSql([`${sql} IS NOT NULL`, ...parts]);
}
