import { message } from "../types/message";
import { semanticError } from "../types/sql-error";
import { keysOf } from "./join-keys";
import { inputsOf, type Plan } from "./plan";
import { hasPartitionFilter } from "./prune-partitions";
import { isStrict, type Settings } from "./settings";

export const isSingleRow = (plan: Plan): boolean =>
  plan.kind === "aggregate"
    ? plan.keys.length === 0
    : "input" in plan && plan.kind !== "generate" && isSingleRow(plan.input);

/** Throws for the first thing in a rewritten plan that Hive's strict checks forbid. */
export function checkStrictness(plan: Plan, settings: Settings, parent?: Plan): void {
  const predicate = parent?.kind === "filter" ? parent.predicate : undefined;
  if (
    plan.kind === "scan" &&
    plan.table.partitionColumns.length > 0 &&
    isStrict(settings, "no.partition.filter") &&
    !hasPartitionFilter(plan, predicate)
  ) {
    throw semanticError(
      "strict.partitionFilter",
      { name: plan.table.name },
      {
        span: plan.span,
        hint: message("strict.hint.partitionFilter", {
          columns: plan.table.partitionColumns.map(({ name }) => name).join(", "),
        }),
        engineText:
          "SemanticException [Error 10056]: Queries against partitioned tables without a partition filter are disabled for safety reasons.",
      },
    );
  }
  if (
    plan.kind === "sort" &&
    plan.keys.length > 0 &&
    parent?.kind !== "limit" &&
    isStrict(settings, "orderby.no.limit")
  ) {
    const engineText = "SemanticException Order by-s without limit are disabled for safety reasons.";
    throw semanticError("strict.orderBy", {}, { span: plan.span, engineText });
  }
  if (
    plan.kind === "join" &&
    isStrict(settings, "cartesian.product") &&
    keysOf(plan).length === 0 &&
    !isSingleRow(plan.right)
  ) {
    const engineText = "SemanticException Cartesian products are disabled for safety reasons.";
    throw semanticError("strict.cartesian", {}, { span: plan.span, engineText });
  }
  for (const input of inputsOf(plan)) checkStrictness(input, settings, plan);
}
