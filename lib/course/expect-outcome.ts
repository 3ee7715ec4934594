import { positionAt } from "../types/span";
import type { Problem } from "../types/sql-error";
import type { Outcome } from "../warehouse/outcome";
import type { Snippet } from "./mdx/nodes";
import { describeProblem, fail } from "./mistake";

/** How many rows of a result are stored in the page. Running the cell gives the rest. */
export const STORED_ROWS = 50;

export function failInSnippet(snippet: Snippet, problem: Problem): never {
  const line = snippet.line + positionAt(snippet.sql, problem.span?.start ?? 0).line - 1;
  fail({ file: snippet.file, line }, "course.sqlFailed", { code: problem.code, detail: describeProblem(problem) });
}

/** A snippet must end in an error exactly when its author says it `fails`. */
export function expectOutcome(snippet: Snippet, outcomes: Outcome[], fails: boolean): void {
  const failed = outcomes.find((outcome) => outcome.error);
  if (!failed?.error) {
    if (fails) fail(snippet, "course.didNotFail");
  } else if (!fails || failed.error.code === "internal") {
    failInSnippet(snippet, { span: failed.span, ...failed.error });
  }
}
