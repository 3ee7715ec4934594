import { semanticError } from "../../types/sql-error";
import { arrayOf, INT, STRING, typeName, type Field, type SqlType } from "../../types/sql-type";
import { fieldSql, structSql } from "../common/structs";
import { anything, constant, operator, optional, parameter, repeated, scalar, type Call, type Form } from "../define";
import type { Argument } from "../definition";
import { refuseSql } from "../raise";
import { firstOfEachSql } from "./aggregates";
import { commonType, convertsImplicitly, meetAll, typesOf } from "./coercion";
import { map, onlyText } from "./parameters";

/** Hive makes a collection with nothing in it, or only NULLs, one of strings. */
function memberType(call: Call, args: Argument[]): SqlType {
  const type = meetAll(call, typesOf(args), commonType);
  return type.kind === "void" ? STRING : type;
}

const everyOther = <T>(items: T[], first: 0 | 1): T[] => items.filter((_, index) => index % 2 === first);

/** A repeated key keeps its first place and its last value. DuckDB refuses repeats, and cannot hold a NULL key. */
function computedMapSql(keys: string, values: string): string {
  const lastValue = `list_reverse(${values})[list_position(list_reverse(${keys}), one_key)]`;
  const distinct = firstOfEachSql(keys);
  return `CASE WHEN list_count(${keys}) < len(${keys}) THEN ${refuseSql("function.nullKey")}
    ELSE map(${distinct}, list_transform(${distinct}, lambda one_key: ${lastValue})) END`;
}

function makeMap(call: Call, ...args: Argument[]): Form {
  if (args.length % 2 === 1) throw call.mismatch();
  const keys = everyOther(args, 0);
  const [key, value] = [memberType(call, keys), memberType(call, everyOther(args, 1))];
  const written = new Set(keys.flatMap(({ type, literal }) => (literal && type.kind === key.kind ? [literal] : [])));
  return {
    params: args.map((_, index) => (index % 2 === 0 ? key : value)),
    returns: { kind: "map", key, value },
    sql(...values) {
      if (values.length === 0) return "CAST(map() AS MAP(VARCHAR, VARCHAR))";
      const [keyList, valueList] = [`[${everyOther(values, 0).join(", ")}]`, `[${everyOther(values, 1).join(", ")}]`];
      return written.size === keys.length ? `map(${keyList}, ${valueList})` : computedMapSql(keyList, valueList);
    },
  };
}

function subscript(call: Call, { type }: Argument, index: Argument): Form {
  if (type.kind === "array" && convertsImplicitly(index.type, INT)) {
    return {
      params: [type, INT],
      returns: type.element,
      sql: (list, at) => `list_extract(${list}, CASE WHEN ${at} >= 0 THEN CAST(${at} AS BIGINT) + 1 END)`,
    };
  }
  if (type.kind !== "map" || !convertsImplicitly(index.type, type.key)) throw call.mismatch();
  return {
    params: [type, type.key],
    returns: type.value,
    sql: (entries, key) => `map_extract_value(${entries}, ${key})`,
  };
}

function field(call: Call, { type }: Argument, fieldName: Argument): Form {
  const struct = type.kind === "array" ? type.element : type;
  const name = constant(call, fieldName).toLowerCase();
  const fields = struct.kind === "struct" ? struct.fields : [];
  const index = fields.findIndex((candidate) => candidate.name.toLowerCase() === name);
  if (index < 0) throw semanticError("function.noField", { name, type: typeName(type) });
  const found = fields[index]!.type;
  if (type.kind !== "array") return { returns: found, sql: (value) => fieldSql(value, index) };
  return {
    returns: arrayOf(found),
    sql: (list) => `list_transform(${list}, lambda element: ${fieldSql("element", index)})`,
  };
}

export const collectionFunctions = [
  operator(["[]", "index"], [anything, anything], { resolve: subscript }),
  operator(".", [anything, onlyText], { resolve: field }),
  scalar({
    signature: "array(a, b, …)",
    help: "An array of the arguments.",
    takes: [optional(repeated(anything))],
    resolve(call, ...args) {
      const element = memberType(call, args);
      return {
        params: args.map(() => element),
        returns: arrayOf(element),
        sql: (...values) => (values.length === 0 ? "CAST([] AS VARCHAR[])" : `[${values.join(", ")}]`),
      };
    },
  }),
  scalar({
    signature: "map(key, value, …)",
    help: "A map of the keys and values.",
    takes: [optional(repeated(anything))],
    resolve: makeMap,
  }),
  scalar({
    signature: "struct(a, b, …)",
    help: "A struct whose fields are named col1, col2 and so on.",
    takes: [repeated(anything)],
    resolve: (_, ...args) => ({
      returns: { kind: "struct", fields: args.map(({ type }, index) => ({ name: `col${index + 1}`, type })) },
      sql: (...values) => structSql(values),
    }),
  }),
  scalar({
    signature: "named_struct(name, value, …)",
    help: "A struct with the given fields.",
    takes: [anything, repeated(anything)],
    resolve(call, ...args) {
      const names = everyOther(args, 0);
      if (args.length % 2 === 1 || names.some(({ type }) => type.kind !== "string")) throw call.mismatch();
      const fields = everyOther(args, 1).map(({ type }, index): Field => ({
        name: constant(call, names[index]!).toLowerCase(),
        type,
      }));
      return { returns: { kind: "struct", fields }, sql: (...values) => structSql(everyOther(values, 1)) };
    },
  }),
  scalar({
    signature: "size(collection)",
    help: "The number of elements in an array or a map, or -1 for NULL.",
    takes: [parameter((type) => type.kind === "array" || type.kind === "map")],
    resolve: (_, { type }) => ({
      params: [type.kind === "void" ? arrayOf(INT) : type],
      returns: INT,
      sql: (value) =>
        `CAST(coalesce(${type.kind === "map" ? `CAST(cardinality(${value}) AS BIGINT)` : `len(${value})`}, -1) AS INTEGER)`,
    }),
  }),
  ...(["key", "value"] as const).map((side) =>
    scalar({
      signature: `map_${side}s(map)`,
      help: `An array of the map’s ${side}s.`,
      takes: [map],
      resolve(call, { type }) {
        if (type.kind !== "map") throw call.mismatch();
        return { returns: arrayOf(type[side]), sql: (entries) => `coalesce(map_${side}s(${entries}), [])` };
      },
    }),
  ),
];
