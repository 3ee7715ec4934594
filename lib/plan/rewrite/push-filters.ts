import { conjunctsOf, isDeterministic, substitute, usesOnly, type Expr } from "../expr";
import { definitionsOf, filter, inputsOf, outputOf, withInputs, type Plan } from "../plan";
import { pushIntoJoin } from "./push-into-join";

/** What each output column is in terms of the input, for the columns that a filter may pass below this node on. */
function passable(plan: Plan): Map<number, Expr> {
  const same = (input: Plan): Map<number, Expr> => new Map(outputOf(input).map((column) => [column.id, column]));
  switch (plan.kind) {
    case "project":
      return definitionsOf(plan.items.filter(({ expr }) => isDeterministic(expr)));
    case "aggregate":
      return definitionsOf(plan.grouping ? [] : plan.keys.filter(({ expr }) => isDeterministic(expr)));
    case "window":
      // Dropping whole partitions leaves the other rows' values alone.
      return new Map(plan.partitionBy.flatMap((key) => (key.kind === "column" ? [[key.id, key]] : [])));
    case "sort":
    case "generate":
      return same(plan.input);
    default:
      return new Map();
  }
}

/** Moves each condition as near to the scans as it can go without changing the answer. */
export function pushFilters(plan: Plan, conditions: Expr[] = []): Plan {
  if (plan.kind === "filter") {
    const own = conjunctsOf(plan.predicate);
    const moving = [...own.filter(isDeterministic), ...conditions];
    const staying = own.filter((condition) => !isDeterministic(condition));
    return filter(pushFilters(plan.input, moving), staying);
  }
  if (plan.kind === "join") return pushIntoJoin(plan, conditions, pushFilters);
  if (plan.kind === "union") {
    const inputs = plan.inputs.map((input) => {
      const columns = new Map(outputOf(input).map((column, index) => [plan.columns[index]!.id, column]));
      return pushFilters(
        input,
        conditions.map((condition) => substitute(condition, columns)),
      );
    });
    return { ...plan, inputs };
  }
  const definitions = passable(plan);
  const ids = new Set(definitions.keys());
  const passes = (condition: Expr): boolean => ids.size > 0 && usesOnly(condition, ids);
  const below = conditions.filter(passes).map((condition) => substitute(condition, definitions));
  const rebuilt = withInputs(
    plan,
    inputsOf(plan).map((input) => pushFilters(input, below)),
  );
  return filter(
    rebuilt,
    conditions.filter((condition) => !passes(condition)),
  );
}
