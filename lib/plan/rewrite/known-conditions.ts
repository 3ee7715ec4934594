import { conjunctsOf, isDeterministic, substitute, usesOnly, type Expr } from "../expr";
import type { Plan } from "../plan";

/** Conditions that every output row is known to meet. */
export function knownConditions(plan: Plan): Expr[] {
  switch (plan.kind) {
    case "filter":
      return [...conjunctsOf(plan.predicate).filter(isDeterministic), ...knownConditions(plan.input)];
    case "project":
    case "aggregate": {
      if (plan.kind === "aggregate" && plan.grouping) return [];
      const items = plan.kind === "project" ? plan.items : plan.keys;
      const renamed = new Map(items.flatMap(({ column, expr }) => (expr.kind === "column" ? [[expr.id, column]] : [])));
      const ids = new Set(renamed.keys());
      return knownConditions(plan.input)
        .filter((known) => usesOnly(known, ids))
        .map((known) => substitute(known, renamed));
    }
    case "join": {
      const left = plan.join === "right" || plan.join === "full" ? [] : knownConditions(plan.left);
      return plan.join === "inner" || plan.join === "right" ? [...left, ...knownConditions(plan.right)] : left;
    }
    default:
      return "input" in plan ? knownConditions(plan.input) : [];
  }
}
