import { semanticError } from "../../types/sql-error";
import { INT } from "../../types/sql-type";
import { rankingFunctions } from "../common/ranking";
import { anything, constant, optional, parameter, windowed } from "../define";
import type { AggregateFunction } from "../definition";
import { boolean, int } from "./parameters";

const neighbour = (name: "lag" | "lead", help: string): AggregateFunction =>
  windowed({
    signature: `${name}(x[, offset[, default]])`,
    help,
    takes: [anything, optional(int), optional(anything)],
    frameless: true,
    resolve(call, { type }, offset) {
      if (offset && Number(constant(call, offset)) < 0) throw semanticError("function.negativeOffset", { name });
      return {
        params: [type, INT, type],
        returns: type,
        sql: ({ over }, ...args) => `${name}(${args.join(", ")})${over}`,
      };
    },
  });

const edge = (name: "first_value" | "last_value", help: string): AggregateFunction =>
  windowed({
    signature: `${name}(x[, skip_nulls])`,
    help,
    takes: [anything, optional(boolean)],
    resolve(call, { type }, skipNulls) {
      const nulls = skipNulls && constant(call, skipNulls) === "true" ? " IGNORE NULLS" : "";
      return { returns: type, sql: ({ over }, value) => `${name}(${value}${nulls})${over}` };
    },
  });

export const windowFunctions = [
  ...rankingFunctions(
    INT,
    parameter((type, { literal }) => int.accepts(type, { type }) && Number(literal) > 0),
  ),
  neighbour("lag", "x from an earlier row of the partition, one back unless an offset is given."),
  neighbour("lead", "x from a later row of the partition, one ahead unless an offset is given."),
  edge("first_value", "x from the first row of the frame."),
  edge("last_value", "x from the last row of the frame, which by default ends at the current row’s peers."),
];
