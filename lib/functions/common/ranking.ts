import { DOUBLE, type SqlType } from "../../types/sql-type";
import { windowed, type Parameter } from "../define";
import type { AggregateFunction } from "../definition";
import { duckType } from "../duck-sql";

/** The ranking functions. Dialects differ in the type of a rank, and in what NTILE takes. */
export function rankingFunctions(rankType: SqlType, tiles: Parameter): AggregateFunction[] {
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
    ranking("ntile(n)", rankType, "Deals the ordered rows into n groups of nearly equal size.", [tiles]),
  ];
}
