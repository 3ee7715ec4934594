import { BINARY, INT, isText, MAX_LENGTH, STRING, type SqlType } from "../../types/sql-type";

import { operator, optional, parameter, repeated, scalar, type Call, type Form, type Parameter } from "../define";
import type { Argument, ScalarFunction } from "../definition";
import { host } from "../host";
import { boundedTextSql, raiseSql } from "../raise";
import { asText, bigint, int, onlyText, text } from "./parameters";

/** DuckDB and Java agree on ASCII, which is also the quick case. */
const asciiOr = (sql: string, ascii: string, other: string): string =>
  `CASE WHEN strlen(${sql}) = length(${sql}) THEN ${ascii} ELSE ${other} END`;

const textOrBinary: Parameter = parameter((type) => isText(type) || type.kind === "binary");

function concatenation(_: Call, ...args: Argument[]): Form {
  const types = args.map((arg) => arg.type);
  const isBinary = types.every(({ kind }) => kind === "binary");
  // Beside a constant NULL, DuckDB’s || has no type.
  const sql = (...parts: string[]): string => `CAST(${parts.join(" || ")} AS ${isBinary ? "BLOB" : "VARCHAR"})`;
  if (isBinary) return { params: types, returns: BINARY, sql };
  const length = types.reduce((total, type) => total + ("length" in type ? type.length : Infinity), 0);
  const kind = types.every((type) => type.kind === "char") ? "char" : "varchar";
  return { returns: length <= MAX_LENGTH[kind] ? { kind, length } : STRING, sql };
}

function substringSql(s: string, start: string, length: string | undefined, mayCountBack: boolean): string {
  const from = `CASE WHEN ${start} = 0 THEN 1 ELSE ${start} END`;
  const part = `substr(${s}, ${from}${length ? `, CASE WHEN ${length} < 0 THEN 0 ELSE ${length} END` : ""})`;
  return mayCountBack ? `CASE WHEN ${start} < -length(${s}) THEN left(${part}, 0) ELSE ${part} END` : part;
}

function changeCase(
  name: "upper" | "lower",
  synonym: string,
  help: string,
  change: (text: string) => string,
): ScalarFunction {
  const inJava = host(name, "VARCHAR", change);
  return scalar({
    signature: `${name}(text)`,
    synonyms: [synonym],
    help,
    takes: [asText],
    resolve: (_, { type }) => ({
      returns: "length" in type ? type : STRING,
      sql: (s) => asciiOr(s, `${name}(${s})`, "length" in type ? `left(${inJava(s)}, ${type.length})` : inJava(s)),
    }),
  });
}

const trimmer = (name: string, where: string): ScalarFunction =>
  scalar({
    signature: `${name}(text[, characters])`,
    help: `The text without spaces, or the given characters, at ${where}.`,
    takes: [onlyText, optional(onlyText)],
    returns: STRING,
    sql: (s, characters = "' '") => `${name}(${s}, ${characters})`,
  });

const padder = (name: string, side: string): ScalarFunction =>
  scalar({
    signature: `${name}(text, length, pad)`,
    help: `The text cut, or padded on the ${side}, to the length.`,
    takes: [asText, int, asText],
    returns: STRING,
    sql: (s, length, pad) =>
      `CASE WHEN ${length} < 0 THEN ${raiseSql("function.outOfRange", { name }, length)} ELSE ${boundedTextSql(length, `${name}(${s}, ${length}, nullif(${pad}, ''))`)} END`,
  });

const measure = (signature: string, synonyms: string[], help: string, ofText: string): ScalarFunction =>
  scalar({
    signature,
    synonyms,
    help,
    takes: [textOrBinary],
    resolve(_, { type }) {
      const [held, count]: [SqlType, string] = type.kind === "binary" ? [BINARY, "octet_length"] : [STRING, ofText];
      return { params: [held], returns: INT, sql: (value) => `CAST(${count}(${value}) AS INTEGER)` };
    },
  });

const reversed = host("reverse", "VARCHAR", (s: string) => [...s].reverse().join(""));

// WordUtils.capitalizeFully, which starts a word only after white space.
const capitalized = host("initcap", "VARCHAR", (s: string) =>
  s
    .toLowerCase()
    .replace(/(?<=^|[\t-\r ])./gu, (first) =>
      first.toUpperCase().length > first.length ? first : first.toUpperCase(),
    ),
);

export const stringFunctions = [
  operator("||", [repeated(asText)], { resolve: concatenation }),
  scalar({
    signature: "concat(a, b, …)",
    help: "The arguments joined together, or NULL if any is NULL.",
    takes: [repeated(asText)],
    resolve: concatenation,
  }),
  scalar({
    signature: "concat_ws(separator, a, b, …)",
    help: "Strings, or arrays of them, joined by the separator. NULL arguments are skipped.",
    takes: [onlyText, repeated(parameter((type) => isText(type.kind === "array" ? type.element : type)))],
    resolve: (_, ...args) => ({
      params: args.map(({ type }) => (type.kind === "array" ? type : STRING)),
      returns: STRING,
      sql(...values) {
        const [separator] = values;
        const joined = (list: string): string =>
          `list_reduce(CASE WHEN len(${list}) = 0 THEN [''] ELSE list_transform(${list}, lambda part: coalesce(part, 'null')) END,
            lambda joined, part: joined || ${separator} || part)`;
        const parts = values.map((value, index) => (args[index]!.type.kind === "array" ? joined(value) : value));
        return `concat_ws(${parts.join(", ")})`;
      },
    }),
  }),
  scalar({
    signature: "substr(text, start[, length])",
    synonyms: ["substring", "mid"],
    help: "Part of the text. The first character is 1, and a negative start counts from the end.",
    takes: [text, bigint, optional(bigint)],
    resolve: (_, _text, from) => ({
      returns: STRING,
      sql: (s, start, length) =>
        substringSql(
          s,
          `TRY_CAST(${start} AS INTEGER)`,
          length && `TRY_CAST(${length} AS INTEGER)`,
          !(Number(from.literal) >= 0),
        ),
    }),
  }),
  measure("length(text)", [], "The number of characters.", "length"),
  measure("character_length(text)", ["char_length"], "The number of characters.", "length"),
  measure("octet_length(text)", [], "The number of bytes in UTF-8.", "strlen"),
  changeCase("upper", "ucase", "The text in capitals.", (s) => s.toUpperCase()),
  changeCase("lower", "lcase", "The text in small letters.", (s) => s.toLowerCase()),
  scalar({
    signature: "initcap(text)",
    help: "Each word with a capital first letter and the rest small.",
    takes: [onlyText],
    returns: STRING,
    sql: capitalized,
  }),
  trimmer("trim", "both ends"),
  trimmer("ltrim", "its start"),
  trimmer("rtrim", "its end"),
  padder("lpad", "left"),
  padder("rpad", "right"),
  scalar({
    signature: "repeat(text, n)",
    help: "The text n times over.",
    takes: [text, int],
    returns: STRING,
    sql: (s, n) => boundedTextSql(`strlen(${s}) * ${n}`, `repeat(${s}, ${n})`),
  }),
  scalar({
    signature: "space(n)",
    help: "n spaces.",
    takes: [int],
    returns: STRING,
    sql: (n) => boundedTextSql(n, `repeat(' ', ${n})`),
  }),
  scalar({
    signature: "reverse(text)",
    help: "The characters in reverse order.",
    takes: [text],
    returns: STRING,
    sql: (s) => asciiOr(s, `reverse(${s})`, reversed(s)),
  }),
  scalar({
    signature: "quote(text)",
    help: "The text in single quotes, with a backslash before any inside it.",
    takes: [asText],
    returns: STRING,
    sql: (s) => `CAST('''' || replace(${s}, '''', '\\''') || '''' AS VARCHAR)`,
  }),
];
