import { idsOf, keyOf, substitute, type Column, type Expr } from "../expr";
import { keysOf } from "../join-keys";
import { columnsUsedBy, definitionsOf, inputsOf, outputOf, project, withInputs, type Join, type Plan } from "../plan";

/** `side` without its DISTINCT, if that only makes these keys unique. */
function withoutDistinct(side: Plan, keys: Expr[]): Plan | undefined {
  if (side.kind === "project" || side.kind === "filter") {
    const definitions = definitionsOf(side.kind === "project" ? side.items : []);
    const input = withoutDistinct(
      side.input,
      keys.map((key) => substitute(key, definitions)),
    );
    return input && { ...side, input };
  }
  if (side.kind !== "aggregate" || side.grouping || side.aggregates.length > 0 || side.keys.length === 0)
    return undefined;
  const joined = new Set(keys.map(keyOf));
  return side.keys.every(({ column }) => joined.has(keyOf(column))) ? project(side.input, side.keys) : undefined;
}

function asSemiJoin(join: Join, needed: Column[]): Join | undefined {
  const keys = keysOf(join);
  if (join.join !== "inner" || keys.length < join.conditions.length) return undefined;
  for (const [tested, kept] of [
    ["right", "left"],
    ["left", "right"],
  ] as const) {
    const own = idsOf(outputOf(join[tested]));
    const right = needed.some(({ id }) => own.has(id))
      ? undefined
      : withoutDistinct(
          join[tested],
          keys.map((key) => key[tested]),
        );
    if (right) return { ...join, join: "semi", left: join[kept], right };
  }
  return undefined;
}

/**
 * HiveSemiJoinRule: a join to distinct keys that nothing above reads only asks whether a match exists. As a semi join
 * it needs no job to find those keys. Columns must have been pruned first.
 */
export function distinctJoinToSemi(plan: Plan): Plan {
  const inputs = inputsOf(plan).map(distinctJoinToSemi);
  const [input] = inputs;
  const readsAll = plan.kind !== "project" && plan.kind !== "aggregate";
  const semi = input?.kind === "join" && !readsAll ? asSemiJoin(input, columnsUsedBy(plan)) : undefined;
  return withInputs(plan, semi ? [semi] : inputs);
}
