import { semanticError } from "../../types/sql-error";
import { INT } from "../../types/sql-type";
import { edgeFunctions, rankingFunctions } from "../common/windows";
import { anything, constant, optional, windowed } from "../define";
import type { AggregateFunction } from "../definition";
import { int } from "./parameters";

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

export const windowFunctions = [
  ...rankingFunctions(INT),
  neighbour("lag", "x from an earlier row of the partition, one back unless an offset is given."),
  neighbour("lead", "x from a later row of the partition, one ahead unless an offset is given."),
  ...edgeFunctions,
];
