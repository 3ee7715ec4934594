import { uniqueBy } from "../../types/collections";
import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { columnsIn, conjunctsOf, idsOf, usesAny, type CallExpr, type Expr } from "../expr";
import { asKey } from "../join-keys";
import {
  assign,
  expressionsOf,
  filter,
  inputsOf,
  outputOf,
  passOn,
  withInputs,
  type Aggregate,
  type Plan,
} from "../plan";

interface Decorrelated {
  plan: Plan;
  /** The filters that mention the outer query, now for the join to apply. */
  conditions: Expr[];
}

const refusal = (): Error => unsupported(message("feature.correlation"));

/** Grouping by the correlated columns as well computes the aggregate for every outer row at once. */
function throughAggregate(
  aggregate: Aggregate,
  { plan, conditions }: Decorrelated,
  outer: ReadonlySet<number>,
): Decorrelated {
  const keys = [...aggregate.keys];
  const lifted = conditions.map((condition) => {
    const key = asKey(condition, idsOf(outputOf(plan)), outer);
    if (!key || aggregate.grouping) throw refusal();
    keys.push(assign(key.left));
    return {
      ...(condition as CallExpr),
      args: (condition as CallExpr).args.map((arg) => (arg === key.left ? keys.at(-1)!.column : arg)),
    };
  });
  return { plan: { ...aggregate, input: plan, keys }, conditions: lifted };
}

/**
 * Lifts the filters that mention `outer` columns out of a subquery. An aggregate without keys gives a row even for
 * no input, which a join cannot, so it is only let through at the top and when the caller makes up for that.
 */
export function decorrelate(plan: Plan, outer: ReadonlySet<number>, topMayBeEmpty: boolean): Decorrelated {
  const inputs = inputsOf(plan).map((input) => decorrelate(input, outer, false));
  const conditions = inputs.flatMap((input) => input.conditions);
  if (plan.kind === "filter") {
    const conjuncts = conjunctsOf(plan.predicate);
    return {
      plan: filter(
        inputs[0]!.plan,
        conjuncts.filter((conjunct) => !usesAny(conjunct, outer)),
      ),
      conditions: [...conditions, ...conjuncts.filter((conjunct) => usesAny(conjunct, outer))],
    };
  }
  if (expressionsOf(plan).some((expr) => usesAny(expr, outer))) throw refusal();
  const rebuilt = withInputs(
    plan,
    inputs.map((input) => input.plan),
  );
  if (conditions.length === 0 || rebuilt.kind === "sort") return { plan: rebuilt, conditions };
  if (rebuilt.kind === "project") {
    const needed = conditions.flatMap(columnsIn).filter(({ id }) => !outer.has(id));
    return {
      plan: { ...rebuilt, items: uniqueBy([...rebuilt.items, ...needed.map(passOn)], (item) => item.column.id) },
      conditions,
    };
  }
  if (rebuilt.kind === "aggregate" && (rebuilt.keys.length > 0 || topMayBeEmpty))
    return throughAggregate(rebuilt, inputs[0]!, outer);
  throw refusal();
}
