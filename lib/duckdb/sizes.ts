import type { SqlType } from "../types/sql-type";

const FIXED_BYTES: Partial<Record<SqlType["kind"], number>> = {
  void: 0,
  boolean: 1,
  tinyint: 1,
  smallint: 2,
  int: 4,
  float: 4,
  date: 4,
};

/** SQL for a value's plain binary size: its type's width, or its length and one byte to mark the end. */
export function plainBytesSql(value: string, type: SqlType, depth = 0): string {
  const item = `sized${depth}`;
  const ofList = (list: string, element: SqlType): string =>
    `(1 + coalesce(list_sum(list_transform(${list}, lambda ${item}: ${plainBytesSql(item, element, depth + 1)})), 0))`;
  switch (type.kind) {
    case "string":
    case "varchar":
    case "char":
      return `(1 + coalesce(strlen(${value}), 0))`;
    case "binary":
      return `(1 + coalesce(octet_length(${value}), 0))`;
    case "decimal":
      return String(type.precision <= 9 ? 4 : type.precision <= 18 ? 8 : 16);
    case "array":
      return ofList(value, type.element);
    case "map":
      return `(${ofList(`map_keys(${value})`, type.key)} + ${ofList(`map_values(${value})`, type.value)})`;
    case "struct":
      return `(${type.fields.map((field, index) => plainBytesSql(`struct_extract(${value}, 'f${index}')`, field.type, depth)).join(" + ")})`;
    default:
      return String(FIXED_BYTES[type.kind] ?? 8);
  }
}
