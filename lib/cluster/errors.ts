import { message } from "../types/message";
import type { Span } from "../types/span";
import type { ErrorCode, Problem } from "../types/sql-error";

/** Describes a failure that Hive reported. The span counts from the start of `statement`. */
export function hiveProblem(engineText: string, statement: string): Problem {
  const code = codeOf(engineText);
  const detail = engineText.replace(/^Error while \w+ statement: (FAILED: )?/, "").trim();
  const span = code === "runtime" ? undefined : spanOf(detail, statement);
  return { code, message: message("cluster.failed", { detail }), engineText, ...(span && { span }) };
}

function codeOf(text: string): ErrorCode {
  // Hive 4 says "while compiling" of failed jobs too.
  const failure = /^Error while compiling statement: FAILED: (\w+)/.exec(text)?.[1];
  if (failure === undefined || failure === "Execution") return "runtime";
  return failure === "ParseException" ? "syntax" : "semantic";
}

/** Hive counts lines from 1 and columns from 0. */
function spanOf(text: string, statement: string): Span | undefined {
  const [, line = 0, column = 0] = /\bline (\d+):(\d+)/i.exec(text)?.map(Number) ?? [];
  const lines = statement.split("\n");
  const rest = lines[line - 1]?.slice(column);
  if (rest === undefined) return undefined;
  const start = lines.slice(0, line).join("\n").length - rest.length;
  return { start, end: start + (/^(\w+|.)/.exec(rest)?.[0].length ?? 0) };
}
