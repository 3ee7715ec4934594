import { BOOLEAN, INT, isComplex, sameType, STRING, type SqlType } from "../../types/sql-type";
import { fieldSql, structSql } from "../common/structs";
import { anything, constant, optional, repeated, scalar, type Parameter, type Sql } from "../define";
import type { ScalarFunction } from "../definition";
import { raiseSql } from "../raise";
import { firstOfEachSql } from "./aggregates";
import { nullsLeastSql } from "./ordering";
import { int, onlyText } from "./parameters";
import { shortTextSql } from "./print";

const array: Parameter = { accepts: (type) => type.kind === "array" };
const elementOf = (type: SqlType): SqlType => (type.kind === "array" ? type.element : type);

const ofArray = (name: string, help: string, sql: Sql, returns = (type: SqlType): SqlType => type): ScalarFunction =>
  scalar({
    signature: `${name}(array)`,
    help,
    takes: [array],
    resolve: (_, { type }) => ({ returns: returns(type), sql }),
  });

/** Hive converts nothing here: the value must have the very type of the elements. */
const withElement = (name: string, help: string, sql: Sql, returns?: SqlType): ScalarFunction =>
  scalar({
    signature: `${name}(array, x)`,
    help,
    takes: [array, anything],
    resolve(call, { type }, value) {
      const element = elementOf(type);
      const fits = isComplex(element) ? sameType(element, value.type) : element.kind === value.type.kind;
      if (!fits) throw call.mismatch();
      return { returns: returns ?? type, sql };
    },
  });

const ofTwo = (name: string, help: string, members: Sql): ScalarFunction =>
  scalar({
    signature: `${name}(a, b)`,
    help,
    takes: [array, array],
    resolve(call, a, b) {
      if (!sameType(a.type, b.type)) throw call.mismatch();
      return {
        returns: a.type,
        sql: (x, y) => `CASE WHEN ${y} IS NOT NULL AND ${x} IS NOT NULL THEN ${firstOfEachSql(members(x, y))} END`,
      };
    },
  });

const filtered = (list: string, condition: string): string => `list_filter(${list}, lambda kept: ${condition})`;

/** The list in the order of `keys`, which read `item`. Equal items keep their order. */
function sortedSql(list: string, keys: string[], isDescending = false): string {
  const key = structSql([...keys, isDescending ? "-place" : "place"]);
  return `list_select(${list}, list_grade_up(list_transform(${list}, lambda item, place: ${key}), '${isDescending ? "DESC" : "ASC"}'))`;
}

export const arrayFunctions = [
  withElement(
    "array_contains",
    "Whether x is in the array.",
    (list, x) => `coalesce(list_contains(${list}, ${x}), false)`,
    BOOLEAN,
  ),
  withElement(
    "array_position",
    "The place of x in the array, counting from 1, or 0.",
    (list, x) =>
      `CASE WHEN ${list} IS NOT NULL AND ${x} IS NOT NULL THEN coalesce(list_position(${list}, ${x}), 0) END`,
    INT,
  ),
  withElement(
    "array_remove",
    "The array without any x.",
    (list, x) =>
      `CASE WHEN ${x} IS NOT NULL OR len(${list}) = 0 THEN ${filtered(list, `kept IS DISTINCT FROM ${x}`)} END`,
  ),
  withElement(
    "array_append",
    "The array with x at its end. An empty array stays empty.",
    (list, x) => `CASE WHEN len(${list}) > 0 THEN list_append(${list}, ${x}) ELSE ${list} END`,
  ),
  scalar({
    signature: "sort_array(array)",
    help: "The array in ascending order, with NULLs first.",
    takes: [array],
    resolve: (_, { type }) => ({
      returns: type,
      sql: (list) =>
        isComplex(elementOf(type))
          ? sortedSql(list, [nullsLeastSql("item", elementOf(type))])
          : `list_sort(${list}, 'ASC', 'NULLS FIRST')`,
    }),
  }),
  ofArray("array_distinct", "The array without repeats.", firstOfEachSql),
  ofArray("array_compact", "The array without NULLs.", (list) => filtered(list, "kept IS NOT NULL")),
  ofArray("array_min", "The smallest element.", (list) => `list_min(${list})`, elementOf),
  ofArray("array_max", "The largest element.", (list) => `list_max(${list})`, elementOf),
  ofTwo("array_union", "The distinct elements of either array.", (a, b) => `list_concat(${a}, ${b})`),
  ofTwo("array_intersect", "The distinct elements of both arrays.", (a, b) =>
    filtered(a, `list_position(${b}, kept) IS NOT NULL`),
  ),
  ofTwo("array_except", "The distinct elements of a that b lacks.", (a, b) =>
    filtered(a, `list_position(${b}, kept) IS NULL`),
  ),
  scalar({
    signature: "sort_array_by(array, field, …[, 'DESC'])",
    help: "An array of structs in the order of the named fields.",
    takes: [array, repeated(onlyText)],
    resolve(call, { type }, ...written) {
      const names = written.map((name) => constant(call, name).toLowerCase());
      const isDescending = names.at(-1) === "desc";
      if (isDescending || names.at(-1) === "asc") names.pop();
      const struct = elementOf(type);
      const fields = struct.kind === "struct" ? struct.fields : [];
      const indexes = names.map((name) => fields.findIndex((field) => field.name === name));
      if (indexes.length === 0 || indexes.includes(-1)) throw call.mismatch();
      const keys = indexes.map((index) => nullsLeastSql(fieldSql("item", index), fields[index]!.type));
      return { returns: type, sql: (list) => sortedSql(list, keys, isDescending) };
    },
  }),
  scalar({
    signature: "array_slice(array, start, length)",
    help: "So many elements from start, counting from 0. Empty if they run past the end.",
    takes: [array, int, int],
    resolve: (_, { type }) => ({
      returns: type,
      sql: (list, start, length) =>
        `CASE WHEN ${list} IS NULL OR len(${list}) = 0 THEN ${list} WHEN ${start} + ${length} > len(${list}) THEN []
          WHEN ${start} >= 0 AND ${length} >= 0 THEN list_slice(${list}, ${start} + 1, ${start} + ${length})
          ELSE ${raiseSql("function.outOfRange", { name: "array_slice" }, `least(${start}, ${length})`)} END`,
    }),
  }),
  scalar({
    signature: "array_join(array, separator[, null_text])",
    help: "The elements as text, joined by the separator. NULLs are skipped unless null_text is given.",
    takes: [{ accepts: (type) => type.kind === "array" && !isComplex(type.element) }, onlyText, optional(onlyText)],
    resolve: (_, { type }) => ({
      returns: STRING,
      sql(list, separator, nullText = "NULL") {
        const texts = `list_transform(${list}, lambda part: coalesce(${shortTextSql("part", elementOf(type))}, ${nullText}))`;
        const marked = `list_transform(${texts}, lambda part: ${separator} || part)`;
        return `CASE WHEN len(${list}) > 0 THEN substr(coalesce(array_to_string(${marked}, ''), ''), length(${separator}) + 1) END`;
      },
    }),
  }),
];
