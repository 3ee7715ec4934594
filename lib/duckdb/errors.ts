import { decodeProblem } from "../functions/raise";
import { LIMITS } from "../types/limits";
import { limitError, runtimeError, SqlError } from "../types/sql-error";
import { bytes } from "../types/units";

/** Turns what DuckDB threw into the learner's error where it is one. Anything else stays, and counts as our bug. */
export function translateError(error: unknown): unknown {
  if (error instanceof SqlError || !(error instanceof Error)) return error;
  const problem = decodeProblem(error.message);
  if (problem && problem.code !== "internal") return new SqlError(problem);
  if (error.message.includes("Out of Memory")) return limitError("limit.memory", { size: bytes(LIMITS.memoryBytes) });
  if (problem) return new SqlError(problem);
  const [, detail] =
    /^(?:Out of Range Error|Conversion Error(?=: (?:Date|Timestamp) out of range)): (.*)/.exec(error.message) ?? [];
  return detail === undefined ? error : runtimeError("function.failed", { detail });
}
