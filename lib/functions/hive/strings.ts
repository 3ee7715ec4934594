import { BOOLEAN, INT, STRING } from "../../types/sql-type";
import { operator, optional, repeated, scalar } from "../define";
import { asText, int, text } from "./parameters";

export const stringFunctions = [
  scalar({
    signature: "concat(a, b, …)",
    synonyms: ["||"],
    help: "The arguments joined together, or NULL if any is NULL.",
    takes: [repeated(asText)],
    returns: STRING,
    sql: (...parts) => `(${parts.join(" || ")})`,
  }),
  scalar({
    signature: "substr(text, start[, length])",
    synonyms: ["substring", "mid"],
    help: "Part of the text. The first character is 1, and a negative start counts from the end.",
    takes: [text, int, optional(int)],
    returns: STRING,
    sql: (s, start, length = "2147483647") =>
      `CASE WHEN ${start} < -length(${s}) THEN left(${s}, 0 * ${length}) ELSE substr(${s}, CASE WHEN ${start} = 0 THEN 1 ELSE ${start} END, CASE WHEN ${length} < 0 THEN 0 ELSE ${length} END) END`,
  }),
  scalar({
    signature: "length(text)",
    help: "The number of characters.",
    takes: [text],
    returns: INT,
    sql: (s) => `CAST(length(${s}) AS INTEGER)`,
  }),
  operator("like", [text, text], { returns: BOOLEAN, sql: (s, pattern) => `(${s} LIKE ${pattern} ESCAPE '\\')` }),
];
