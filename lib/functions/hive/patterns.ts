import { arrayOf, BOOLEAN, STRING } from "../../types/sql-type";
import { operator, optional, scalar } from "../define";
import type { Argument } from "../definition";
import { quote } from "../duck-sql";
import { host, listText } from "../host";
import { javaPattern } from "../java/regex";
import { asText, int, onlyText, text } from "./parameters";

const finds = host("rlike", "INTEGER", (s: string, pattern: string) => pattern !== "" && javaPattern(pattern).test(s));
const extract = host("regexp_extract", "VARCHAR", (s: string, pattern: string, group: number) =>
  javaPattern(pattern).extract(s, group),
);
const replaceAll = host("regexp_replace", "VARCHAR", (s: string, pattern: string, replacement: string) =>
  javaPattern(pattern).replaceAll(s, replacement),
);
const split = host("split", "VARCHAR", (s: string, pattern: string) => listText(javaPattern(pattern).split(s)));

const mapPart = host("str_to_map", "VARCHAR", (s: string, between: string, within: string, part: "keys" | "values") => {
  const pairs = javaPattern(between).split(s);
  while (s !== "" && pairs.at(-1) === "") pairs.pop();
  const entries = pairs
    .map((pair) => javaPattern(within).split(pair, 2))
    .map(([key, value]) => [key!, value ?? null] as const);
  return listText([...new Map(entries)[part]()]);
});

/** The text that a literal pattern stands for, if it is only text. A wrong pattern is reported now. */
function plainText({ literal }: Argument): string | undefined {
  if (!literal) return undefined;
  javaPattern(literal);
  return /^(?:[^\\^$.|?*+()[{]|\\[^a-zA-Z0-9])+$/.test(literal) ? quote(literal.replace(/\\([^])/g, "$1")) : undefined;
}

export const patternFunctions = [
  operator("like", [text, text], {
    resolve: (_, _text, { literal }) => ({
      returns: BOOLEAN,
      // A backslash is special only before % and _.
      sql: (s, pattern) =>
        literal?.includes("\\") === false
          ? `(${s} LIKE ${pattern})`
          : `(${s} LIKE replace(replace(replace(${pattern}, '\\', '\\\\'), '\\\\%', '\\%'), '\\\\_', '\\_') ESCAPE '\\')`,
    }),
  }),
  operator(["rlike", "regexp"], [onlyText, onlyText], {
    resolve(_, _text, pattern) {
      const plain = plainText(pattern);
      if (plain) return { returns: BOOLEAN, sql: (s) => `contains(${s}, ${plain})` };
      const re2 = pattern.literal && javaPattern(pattern.literal).forRe2;
      return {
        returns: BOOLEAN,
        sql: (s, regex) => (re2 ? `regexp_matches(${s}, ${quote(re2)})` : `(${finds(s, regex)} = 1)`),
      };
    },
  }),
  scalar({
    signature: "regexp_extract(text, pattern[, group])",
    help: "A group, by default the first, of the first match of a Java pattern. Empty if nothing matches.",
    takes: [text, text, optional(int)],
    returns: STRING,
    sql: (s, pattern, group = "1") => extract(s, pattern, group),
  }),
  scalar({
    signature: "regexp_replace(text, pattern, replacement)",
    help: "Replaces every match of a Java pattern. $1 in the replacement is the first group.",
    takes: [text, text, text],
    resolve(_, _text, pattern, { literal }) {
      const plain = /^[^\\$]*$/.test(literal ?? "$") ? plainText(pattern) : undefined;
      return { returns: STRING, sql: plain ? (s, _pattern, now) => `replace(${s}, ${plain}, ${now})` : replaceAll };
    },
  }),
  scalar({
    signature: "split(text, pattern)",
    help: "The parts between the matches of a Java pattern.",
    takes: [asText, asText],
    resolve(_, _text, pattern) {
      const plain = plainText(pattern);
      return {
        returns: arrayOf(STRING),
        sql: (s, regex) => (plain ? `string_split(${s}, ${plain})` : `CAST(${split(s, regex)} AS VARCHAR[])`),
      };
    },
  }),
  scalar({
    signature: "str_to_map(text[, between, within])",
    help: "A map from pairs such as 'a:1,b:2'. The two delimiters are patterns.",
    takes: [onlyText, optional(onlyText), optional(onlyText)],
    returns: { kind: "map", key: STRING, value: STRING },
    sql(s, between = "NULL", within = "NULL") {
      const list = (part: string): string =>
        `CAST(coalesce(${mapPart(s, `coalesce(${between}, ',')`, `coalesce(${within}, ':')`, part)}, '[]') AS VARCHAR[])`;
      return `map(${list("'keys'")}, ${list("'values'")})`;
    },
  }),
];
