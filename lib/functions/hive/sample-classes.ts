import { DOUBLE, STRING } from "../../types/sql-type";
import { aggregate, parameter, scalar, table } from "../define";
import type { FunctionDefinition, ScalarFunction } from "../definition";
import { host, listText } from "../host";
import { formatSql } from "./date-formats";
import { double, text } from "./parameters";

const toChar = (nondeterministic: boolean): ScalarFunction =>
  scalar({
    signature: "to_char(date, pattern)",
    help: `A yyyy-MM-dd date in a Java pattern.${nondeterministic ? " Declared non-deterministic." : ""}`,
    takes: [text, text],
    nondeterministic,
    resolve: (_, _date, { literal }) => ({
      returns: STRING,
      sql(day, pattern) {
        const date = `CASE WHEN regexp_full_match(${day}, '[0-9]{4}-[0-9]{2}-[0-9]{2}') THEN TRY_CAST(${day} AS DATE) END`;
        return formatSql(`CAST(${date} AS TIMESTAMP)`, pattern, literal, true);
      },
    }),
  });

const words = host("split_words", "VARCHAR", (s: string) => listText(s.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []));

/** The classes that CREATE TEMPORARY FUNCTION can name. Their Java source is in hive/src/example. */
export const sampleClasses: ReadonlyMap<string, FunctionDefinition> = new Map<string, FunctionDefinition>([
  ["example.ToChar", toChar(false)],
  ["example.ToCharNonDet", toChar(true)],
  [
    "example.GeometricMean",
    aggregate({
      signature: "geometric_mean(x)",
      help: "The geometric mean of the positive values.",
      takes: [double],
      returns: DOUBLE,
      sql: ({ distinct, over }, x) => `exp(avg(${distinct}ln(CASE WHEN ${x} > 0 THEN ${x} END))${over})`,
    }),
  ],
  [
    "example.SplitWords",
    table({
      signature: "split_words(text)",
      help: "A row for each run of letters and digits, in small letters.",
      takes: [parameter((type) => type.kind === "string", STRING)],
      columns: [{ name: "word", type: STRING }],
      sql: (s) => `list_transform(CAST(${words(s)} AS VARCHAR[]), lambda one_word: struct_pack(f0 := one_word))`,
    }),
  ],
]);
