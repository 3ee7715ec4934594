import { inputsOf, withInputs, type Plan } from "../plan";

/**
 * Hive drops an ORDER BY in a subquery unless it has a LIMIT (`hive.remove.orderby.in.subquery`). SORT BY stays,
 * since it is written for its effect on what follows.
 */
export function dropInnerSorts(plan: Plan, orderMatters = true): Plan {
  if (plan.kind === "sort" && plan.total && !orderMatters) return dropInnerSorts(plan.input, false);
  const matters = plan.kind === "limit" || (orderMatters && plan.kind === "project" && plan.alias === undefined);
  return withInputs(
    plan,
    inputsOf(plan).map((input) => dropInnerSorts(input, matters)),
  );
}
