import { DOUBLE, isInteger, type SqlType } from "../../types/sql-type";
import { anything, constant, optional, parameter, windowed, type Parameter } from "../define";
import type { AggregateFunction } from "../definition";
import { duckType } from "../duck-sql";

const tileCount = parameter((type, { literal }) => isInteger(type) && Number(literal) > 0);

/** The ranking functions. Dialects differ in the type of a rank. */
export function rankingFunctions(rankType: SqlType): AggregateFunction[] {
  const ranking = (signature: string, returns: SqlType, help: string, takes: Parameter[] = []): AggregateFunction =>
    windowed({
      signature,
      help,
      takes,
      frameless: true,
      returns,
      sql: ({ over }, count = "") => `CAST(${signature.split("(")[0]}(${count})${over} AS ${duckType(returns)})`,
    });
  return [
    ranking("row_number()", rankType, "Numbers the rows of the partition from 1."),
    ranking("rank()", rankType, "The row’s rank. Ties share a rank and leave a gap after it."),
    ranking("dense_rank()", rankType, "The row’s rank. Ties share a rank and leave no gap."),
    ranking("percent_rank()", DOUBLE, "(rank - 1) / (rows in the partition - 1)."),
    ranking("cume_dist()", DOUBLE, "The share of the partition’s rows that sort at or before this one."),
    ranking("ntile(n)", rankType, "Deals the ordered rows into n groups of nearly equal size.", [tileCount]),
  ];
}

const edge = (name: "first_value" | "last_value", help: string): AggregateFunction =>
  windowed({
    signature: `${name}(x[, skip_nulls])`,
    help,
    takes: [anything, optional(parameter((type) => type.kind === "boolean"))],
    resolve(call, { type }, skipNulls) {
      const nulls = skipNulls && constant(call, skipNulls) === "true" ? " IGNORE NULLS" : "";
      return { returns: type, sql: ({ over }, value) => `${name}(${value}${nulls})${over}` };
    },
  });

export const edgeFunctions = [
  edge("first_value", "x from the first row of the frame."),
  edge("last_value", "x from the last row of the frame, which need not be the last of the partition."),
];
