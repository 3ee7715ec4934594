import { message, type MessageCode, type MessageParams } from "../types/message";
import { limitError, unsupported, type Problem } from "../types/sql-error";
import { quote } from "./duck-sql";

const MARK = "raised problem ";
const RAISED = new RegExp(`^[\\w ]+ Error: ${MARK}(\\{[^\\n]*\\})\\n(?:=([^]*))?`);

/** A problem as the text of a DuckDB error. */
export const encodeProblem = (problem: Problem): string => `${MARK}${JSON.stringify(problem)}\n`;

export function decodeProblem(errorText: string): Problem | undefined {
  const [, json, value] = RAISED.exec(errorText) ?? [];
  if (json === undefined) return undefined;
  const problem = JSON.parse(json) as Problem;
  if (value !== undefined) problem.message.params = { ...problem.message.params, value };
  return problem;
}

const failureSql = (problem: Problem): string => quote(encodeProblem(problem));

/** SQL of any type that fails the query when it is evaluated. `valueSql` fills the message's `{value}`. */
export function raiseSql(code: MessageCode, params?: MessageParams, valueSql?: string): string {
  const text = failureSql({ code: "runtime", message: message(code, params) });
  return `error(${valueSql === undefined ? text : `concat(${text}, '=', ${valueSql})`})`;
}

const LONGEST_TEXT = 100_000_000;

/** `sql`, unless it would make text of such a size that DuckDB could neither hold it nor be cancelled. */
export function boundedTextSql(size: string, sql: string): string {
  const failure = failureSql(limitError("function.textTooLong", { limit: LONGEST_TEXT }).problem);
  return `CASE WHEN ${size} > ${LONGEST_TEXT} THEN error(${failure}) ELSE ${sql} END`;
}

/** Like `raiseSql`, for a value that the real engine handles and Shuffle Lab does not. */
export const refuseSql = (feature: MessageCode): string =>
  `error(${failureSql(unsupported(message(feature)).problem)})`;
