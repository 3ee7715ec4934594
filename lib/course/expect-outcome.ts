import { positionAt } from "../types/span";
import type { Problem } from "../types/sql-error";
import type { Outcome } from "../warehouse/outcome";
import type { Snippet } from "./mdx/nodes";
import { describeProblem, fail, type Location } from "./mistake";

/** How many rows of a result are stored in the page. Running the cell gives the rest. */
export const STORED_ROWS = 50;

const UNKNOWN_SETTING = ["settings.unknown", "settings.unknownClose"];

const locate = ({ file, line, sql }: Snippet, offset = 0): Location => ({
  file,
  line: line + positionAt(sql, offset).line - 1,
});

export function expectKnownSettings(snippet: Snippet, outcomes: Outcome[]): void {
  for (const { notices, span } of outcomes) {
    const notice = notices.find(({ message }) => UNKNOWN_SETTING.includes(message.code));
    if (notice) fail(locate(snippet, span.start), "course.verbatim", { detail: notice.message });
  }
}

export function failInSnippet(snippet: Snippet, problem: Problem): never {
  fail(locate(snippet, problem.span?.start), "course.sqlFailed", {
    code: problem.code,
    detail: describeProblem(problem),
  });
}

/** A snippet must end in an error exactly when its author says it `fails`. */
export function expectOutcome(snippet: Snippet, outcomes: Outcome[], fails: boolean): void {
  expectKnownSettings(snippet, outcomes);
  const failed = outcomes.find((outcome) => outcome.error);
  if (!failed?.error) {
    if (fails) fail(snippet, "course.didNotFail");
  } else if (!fails || failed.error.code === "internal") {
    failInSnippet(snippet, { span: failed.span, ...failed.error });
  }
}
