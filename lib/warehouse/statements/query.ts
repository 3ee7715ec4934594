import { bindQuery, topContext } from "../../plan/bind/query";
import type { Column } from "../../plan/expr";
import { outputOf, type Plan } from "../../plan/plan";
import { resolveScans } from "../../plan/resolve-scans";
import { rewrite } from "../../plan/rewrite";
import { checkStrictness } from "../../plan/strict-checks";
import { naturalOrder, orderDependsOnReducers } from "../../plan/natural-order";
import { sampleBuckets } from "../../plan/sample-buckets";
import { judgeFetch } from "../../simulate/hive/fetch";
import { MapReducePlanner } from "../../simulate/hive/planner";
import { simulateSpectrum } from "../../simulate/redshift/spectrum";
import { isFloating, isNumeric } from "../../types/sql-type";
import type { Context, Handler } from "../handler";
import type { ResultSet } from "../outcome";

/** A bound plan, rewritten and checked, with the files of its scans settled. */
export async function prepare(
  bound: Plan,
  { state, environment, execution, dryRun }: Context,
  mayFetch = false,
): Promise<Plan> {
  const plan = rewrite(bound);
  checkStrictness(plan, state.settings);
  if (dryRun) return plan;
  const resolved = await resolveScans(plan, { environment, files: state.files, evaluator: execution });
  return mayFetch && judgeFetch(resolved, state.settings).fetched ? resolved : sampleBuckets(resolved);
}

async function fetchRows(plan: Plan, columns: Column[], context: Context): Promise<ResultSet> {
  const { execution, environment, maxRows } = context;
  const result = {
    columns: columns.map(({ name, type }) => ({
      name,
      type: environment.library.typeName(type),
      family: isFloating(type) ? ("floating" as const) : isNumeric(type) ? ("exact" as const) : ("other" as const),
    })),
    ...(await execution.rows(plan, columns, maxRows, naturalOrder(plan, environment.semantics))),
  };
  context.onRows(result);
  return result;
}

export const query: Handler<"query"> = async (statement, context) => {
  const { state, execution } = context;
  const plan = await prepare(bindQuery(statement, topContext(context.environment)).plan, context, true);
  if (context.dryRun) return {};
  const columns = outputOf(plan);
  if (context.dialect === "redshift") {
    return {
      result: await fetchRows(plan, columns, context),
      report: await simulateSpectrum(plan, state.files, execution.prober),
    };
  }
  // Rows come first, unless their order has to wait for the number of reducers.
  const early = orderDependsOnReducers(plan) ? undefined : await fetchRows(plan, columns, context);
  const planner = new MapReducePlanner([plan], state.settings, state.files, execution.prober);
  const routed = await planner.planQuery(plan);
  return { result: early ?? (await fetchRows(routed, columns, context)), report: await planner.report() };
};
