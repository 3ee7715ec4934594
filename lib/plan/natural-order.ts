import { keyOf } from "./expr";
import type { Plan, SortKey } from "./plan";
import type { Semantics } from "./semantics";

/** The sort keys of the last shuffle, as far as the output shows them: the order in which one reducer gives rows. */
export function naturalOrder(plan: Plan, semantics: Semantics): SortKey[] {
  const ascending = (expr: SortKey["expr"]): SortKey => ({
    expr,
    descending: false,
    nullsFirst: !semantics.nullsLargest,
  });
  switch (plan.kind) {
    case "aggregate":
      return plan.keys.map(({ column }) => ascending(column));
    case "window":
      return [...plan.partitionBy.map(ascending), ...plan.orderBy];
    case "filter":
      return naturalOrder(plan.input, semantics);
    case "project": {
      const shown = new Map(plan.items.map(({ column, expr }) => [keyOf(expr), column]));
      const keys = naturalOrder(plan.input, semantics);
      const hidden = keys.findIndex(({ expr }) => !shown.has(keyOf(expr)));
      return keys
        .slice(0, hidden < 0 ? undefined : hidden)
        .map((key) => ({ ...key, expr: shown.get(keyOf(key.expr))! }));
    }
    default:
      return [];
  }
}

/** Whether the rows reach the client straight from a SORT, DISTRIBUTE or CLUSTER BY. */
export function orderDependsOnReducers(plan: Plan): boolean {
  if (plan.kind === "sort") return !plan.total;
  return (plan.kind === "project" || plan.kind === "filter") && orderDependsOnReducers(plan.input);
}
