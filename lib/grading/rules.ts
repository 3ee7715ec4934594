import type { Statement } from "../sql/statement";
import { semanticError } from "../types/sql-error";
import { settingName } from "../warehouse/statements/set";
import type { ChallengeRules } from "./challenge";

/** Throws if the challenge does not let the learner write this statement. */
export function vetStatement(statement: Statement, { allow, locked = [] }: ChallengeRules): void {
  const onlyLooks = statement.kind === "show" || statement.kind === "describe";
  if (allow && !onlyLooks && !allow.includes(statement.kind))
    throw semanticError("grade.notAllowed", { kind: statement.kind, allowed: allow.join(", ") });
  const isLocked = (name: string): boolean =>
    locked.some((pattern) =>
      pattern.endsWith("*")
        ? settingName(name).startsWith(pattern.slice(0, -1))
        : settingName(name) === settingName(pattern),
    );
  const changed =
    statement.kind === "reset"
      ? statement.names.length > 0
        ? statement.names
        : locked
      : statement.kind === "set" && statement.value !== undefined
        ? [statement.name]
        : [];
  const name = changed.find(isLocked);
  if (name !== undefined) throw semanticError("grade.locked", { name });
}
