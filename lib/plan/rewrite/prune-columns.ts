import { idsOf, type Column } from "../expr";
import { columnsUsedBy, inputsOf, outputOf, passOn, project, withInputs, type Plan } from "../plan";

function trim(plan: Plan, needed: ReadonlySet<number>): Plan {
  const isNeeded = ({ column }: { column: Column }): boolean => needed.has(column.id);
  switch (plan.kind) {
    case "scan":
      return { ...plan, outputs: plan.outputs.filter(isNeeded) };
    case "project":
      return { ...plan, items: plan.items.filter(isNeeded) };
    case "aggregate":
      return { ...plan, aggregates: plan.aggregates.filter(isNeeded) };
    case "window":
      return plan.calls.some(isNeeded) ? { ...plan, calls: plan.calls.filter(isNeeded) } : trim(plan.input, needed);
    default:
      return plan;
  }
}

/** Gives the node's input exactly the wanted columns, so that a shuffle carries no others. */
function narrow(plan: Plan, wanted: ReadonlySet<number>): Plan {
  const pruned = pruneColumns(plan, wanted);
  const output = outputOf(pruned);
  return output.every(({ id }) => wanted.has(id))
    ? pruned
    : project(pruned, output.filter(({ id }) => wanted.has(id)).map(passOn));
}

/** Drops the columns, and the work for them, that nothing above reads. */
export function pruneColumns(original: Plan, needed: ReadonlySet<number> = idsOf(outputOf(original))): Plan {
  const plan = trim(original, needed);
  if (plan.kind === "union") {
    const kept = <T>(items: T[]): T[] => items.filter((_, index) => needed.has(plan.columns[index]!.id));
    const inputs = plan.inputs.map((input) => narrow(input, idsOf(kept(outputOf(input)))));
    return { ...plan, inputs, columns: kept(plan.columns) };
  }
  const used = idsOf(columnsUsedBy(plan));
  const wanted = plan.kind === "project" || plan.kind === "aggregate" ? used : new Set([...needed, ...used]);
  const shuffles = plan.kind === "join" || plan.kind === "window" || plan.kind === "sort";
  return withInputs(
    plan,
    inputsOf(plan).map((input) => (shuffles ? narrow : pruneColumns)(input, wanted)),
  );
}
