import { range } from "../../types/collections";
import { LIMITS } from "../../types/limits";
import { limitError } from "../../types/sql-error";
import { INT, sameType, type Field } from "../../types/sql-type";
import { structSql } from "../common/structs";
import { anything, constant, parameter, repeated, table, type Call, type TableForm } from "../define";
import type { Argument } from "../definition";
import { literalSql } from "../duck-sql";
import { meetAll, typesOf } from "./coercion";
import { int } from "./parameters";

function exploded(call: Call, { type }: Argument, withPosition: boolean): TableForm {
  if (type.kind !== "array" && (type.kind !== "map" || withPosition)) throw call.mismatch();
  const parts: (Field & { sql: string })[] =
    type.kind === "array"
      ? [{ name: withPosition ? "val" : "col", type: type.element, sql: "exploded" }]
      : (["key", "value"] as const).map((name) => ({
          name,
          type: type[name],
          sql: `struct_extract(exploded, '${name}')`,
        }));
  if (withPosition) parts.unshift({ name: "pos", type: INT, sql: "CAST(exploded_at - 1 AS INTEGER)" });
  const row = `lambda exploded${withPosition ? ", exploded_at" : ""}: ${structSql(parts.map((part) => part.sql))}`;
  return {
    columns: parts.map(({ name, type }) => ({ name, type })),
    sql: (value) => `list_transform(${type.kind === "map" ? `map_entries(${value})` : value}, ${row})`,
  };
}

function stacked(call: Call, count: Argument, ...cells: Argument[]): TableForm {
  const height = Number(constant(call, count));
  if (height < 1) throw call.mismatch();
  if (height > LIMITS.resultRows) throw limitError("function.outOfRange", { name: call.name, value: String(height) });
  const width = Math.ceil(cells.length / height);
  const types = range(width).map((column) => {
    const given = typesOf(cells.filter((_, index) => index % width === column));
    return meetAll(call, given, (a, b) =>
      a.kind === "void" || sameType(a, b) ? b : b.kind === "void" ? a : undefined,
    );
  });
  return {
    params: [INT, ...cells.map((_, index) => types[index % width])],
    columns: types.map((type, index) => ({ name: `col${index}`, type })),
    sql(_, ...values) {
      const row = (at: number): string =>
        structSql(types.map((type, column) => values[at * width + column] ?? literalSql(null, type)));
      const filled = Math.ceil(values.length / width);
      return `list_resize([${range(filled).map(row).join(", ")}], ${height})`;
    },
  };
}

export const generatorFunctions = [
  table({
    signature: "explode(collection)",
    help: "A row for each element of an array, or each entry of a map.",
    takes: [anything],
    resolve: (call, collection) => exploded(call, collection, false),
  }),
  table({
    signature: "posexplode(array)",
    help: "A row for each element, with its place counting from 0.",
    takes: [anything],
    resolve: (call, collection) => exploded(call, collection, true),
  }),
  table({
    signature: "inline(array)",
    help: "A row for each struct in the array, with a column for each field.",
    takes: [parameter((type) => type.kind === "array")],
    resolve(call, { type }) {
      if (type.kind !== "array" || type.element.kind !== "struct") throw call.mismatch();
      return { columns: type.element.fields, sql: (list) => list };
    },
  }),
  table({
    signature: "stack(n, a, b, …)",
    help: "The values laid out as n rows.",
    takes: [int, repeated(anything)],
    resolve: stacked,
  }),
];
