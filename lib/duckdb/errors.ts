import { LIMITS } from "../types/limits";
import { limitError, SqlError } from "../types/sql-error";
import { bytes } from "../types/units";

/** Turns what DuckDB threw into the learner's error where it is one. Anything else stays, and counts as our bug. */
export function translateError(error: unknown): unknown {
  if (error instanceof SqlError || !(error instanceof Error)) return error;
  if (error.message.includes("Out of Memory")) return limitError("limit.memory", { size: bytes(LIMITS.memoryBytes) });
  return error;
}
