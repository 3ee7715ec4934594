import { decimal, DOUBLE, INT, isFloating, isInteger, STRING, type SqlType } from "../../types/sql-type";
import { asDecimal, MAX_PRECISION, wholeDigits } from "../common/decimal";
import {
  anything,
  literal,
  optional,
  repeated,
  scalar,
  type Call,
  type Form,
  type Parameter,
  type Sql,
} from "../define";
import type { Argument, ScalarFunction } from "../definition";
import { duckType } from "../duck-sql";
import { boundedTextSql, raiseSql } from "../raise";
import { double, int, number, text } from "./parameters";
import { unify } from "./types";

const among = (name: string, synonyms: string[], help: string): ScalarFunction =>
  scalar({
    signature: `${name}(a, b, …)`,
    synonyms,
    help,
    takes: [repeated(anything)],
    resolve(call, ...args) {
      const returns = unify(call, args);
      return { params: args.map(() => returns), returns, sql: (...values) => `${name}(${values.join(", ")})` };
    },
  });

/** A function that DuckDB has under the same name, with the same meaning. */
function shared(
  signature: string,
  takes: Parameter[],
  returns: SqlType,
  help: string,
  synonyms?: string[],
): ScalarFunction {
  const sql: Sql = (...args) => `CAST(${signature.split("(")[0]}(${args.join(", ")}) AS ${duckType(returns)})`;
  return scalar({ signature, synonyms, help, takes, returns, sql });
}

function rounding(name: string, call: Call, { type }: Argument, digits?: Argument): Form {
  const sql: Sql = (...args) => `${name}(${args.join(", ")})`;
  if (isFloating(type)) return { params: [DOUBLE], returns: DOUBLE, sql };
  if (isInteger(type) && !digits) return { returns: type, sql: (x) => x };
  const exact = asDecimal(type);
  const scale = Math.min(Math.max(digits ? Number(literal(call, digits)) : 0, 0), exact.scale);
  const returns =
    type.kind === "decimal" ? decimal(Math.min(wholeDigits(exact) + 1 + scale, MAX_PRECISION), scale) : type;
  return { returns, sql: (...args) => `CAST(${sql(...args)} AS ${duckType(returns)})` };
}

const rounder = (signature: string, help: string, synonyms?: string[]): ScalarFunction =>
  scalar({
    signature,
    synonyms,
    help,
    takes: signature.includes("places") ? [number, optional(int)] : [number],
    resolve: (call, value, digits) => rounding(signature.split("(")[0]!, call, value, digits),
  });

export const scalarFunctions = [
  among("coalesce", ["nvl"], "The first argument that is not NULL."),
  among("greatest", [], "The largest argument that is not NULL."),
  among("least", [], "The smallest argument that is not NULL."),
  scalar({
    signature: "nullif(a, b)",
    help: "NULL if a equals b, otherwise a.",
    takes: [anything, anything],
    resolve(call, ...args) {
      const returns = unify(call, args);
      return { params: [returns, returns], returns, sql: (a, b) => `nullif(${a}, ${b})` };
    },
  }),
  scalar({
    signature: "nvl2(x, a, b)",
    help: "a if x is not NULL, otherwise b.",
    takes: [anything, anything, anything],
    resolve(call, _, ...results) {
      const returns = unify(call, results);
      const sql: Sql = (x, a, b) => `CASE WHEN ${x} IS NOT NULL THEN ${a} ELSE ${b} END`;
      return { params: [undefined, returns, returns], returns, sql };
    },
  }),
  scalar({
    signature: "abs(x)",
    help: "x without its sign.",
    takes: [number],
    resolve: (_, { type }) => ({ returns: type, sql: (x) => `abs(${x})` }),
  }),
  rounder("round(x[, places])", "x rounded to the nearest."),
  rounder("trunc(x[, places])", "The number x rounded toward zero."),
  rounder("floor(x)", "The largest whole number that is not above x."),
  rounder("ceil(x)", "The smallest whole number that is not below x.", ["ceiling"]),
  shared("sqrt(x)", [double], DOUBLE, "The square root."),
  shared("power(x, y)", [double, double], DOUBLE, "x to the power y.", ["pow"]),
  shared("exp(x)", [double], DOUBLE, "e to the power x."),
  shared("ln(x)", [double], DOUBLE, "The natural logarithm."),
  shared("upper(text)", [text], STRING, "The text in capitals."),
  shared("lower(text)", [text], STRING, "The text in small letters."),
  shared("length(text)", [text], INT, "The number of characters.", ["len", "char_length", "character_length"]),
  shared("strpos(text, part)", [text, text], INT, "Where part first occurs, counting from 1, or 0."),
  shared("replace(text, old, new)", [text, text, text], STRING, "The text with every old replaced by new."),
  shared("left(text, n)", [text, int], STRING, "The first n characters."),
  shared("right(text, n)", [text, int], STRING, "The last n characters."),
  shared("reverse(text)", [text], STRING, "The characters in reverse order."),
  shared("md5(text)", [text], STRING, "The MD5 digest, in hexadecimal."),
  ...(
    [
      ["trim", ["btrim"], "both ends"],
      ["ltrim", [], "its start"],
      ["rtrim", [], "its end"],
    ] as const
  ).map(([name, synonyms, where]) =>
    scalar({
      signature: `${name}(text[, characters])`,
      synonyms: [...synonyms],
      help: `The text without spaces, or the given characters, at ${where}.`,
      takes: [text, optional(text)],
      returns: STRING,
      sql: (s, characters = "' '") => `${name}(${s}, ${characters})`,
    }),
  ),
  ...["lpad", "rpad"].map((name) =>
    scalar({
      signature: `${name}(text, length[, pad])`,
      help: `The text cut, or padded on the ${name === "lpad" ? "left" : "right"}, to the length.`,
      takes: [text, int, optional(text)],
      returns: STRING,
      sql: (s, length, pad = "' '") =>
        `CASE WHEN ${pad} = '' THEN substr(${s}, 1, ${length}) ELSE ${boundedTextSql(length, `${name}(${s}, ${length}, ${pad})`)} END`,
    }),
  ),
  scalar({
    signature: "concat(a, b)",
    synonyms: ["||"],
    help: "The two joined together, or NULL if either is NULL.",
    takes: [text, text],
    returns: STRING,
    sql: (a, b) => `CAST(${a} || ${b} AS VARCHAR)`,
  }),
  scalar({
    signature: "substring(text, start[, length])",
    synonyms: ["substr"],
    help: "Part of the text. The first character is 1, and places before it count toward the length.",
    takes: [text, int, optional(int)],
    returns: STRING,
    sql(s, start, length = "2147483647") {
      const missed = `CASE WHEN ${start} >= 1 THEN 0 ELSE 1 - ${start} END`;
      return `CASE WHEN ${length} < 0 THEN ${raiseSql("function.outOfRange", { name: "substring" }, length)}
        ELSE substr(${s}, ${start} + ${missed}, CASE WHEN ${length} < ${missed} THEN 0 ELSE ${length} - ${missed} END) END`;
    },
  }),
  scalar({
    signature: "split_part(text, delimiter, n)",
    help: "Part n of the text, counting from 1, or an empty string.",
    takes: [text, text, int],
    returns: STRING,
    sql: (s, delimiter, n) =>
      `CASE WHEN ${n} < 1 THEN ${raiseSql("function.outOfRange", { name: "split_part" }, n)}
        WHEN ${delimiter} = '' THEN left(${s}, CASE WHEN ${n} = 1 THEN length(${s}) WHEN ${n} > 1 THEN 0 END)
        WHEN ${s} || ${delimiter} || ${n} IS NOT NULL THEN split_part(${s}, ${delimiter}, ${n}) END`,
  }),
];
