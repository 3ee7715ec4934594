import { columnsIn, keyOf, substitute, type Expr } from "../../plan/expr";
import { definitionsOf, outputOf, type Plan, type Sort } from "../../plan/plan";
import { setting } from "../../plan/settings";
import { bucketingVersion, type Table } from "../../storage/catalog";
import { message } from "../../types/message";
import type { Flow } from "./flow";
import type { MapReducePlanner } from "./planner";
import { planSort } from "./sorts";

/** Whether the rows already come grouped by these keys: from a DISTRIBUTE BY of just them, or because they are constants. */
function isGroupedBy(plan: Plan, keys: Expr[]): boolean {
  const varying = keys.filter((key) => columnsIn(key).length > 0);
  if (varying.length === 0) return true;
  if (plan.kind === "project")
    return isGroupedBy(
      plan.input,
      varying.map((key) => substitute(key, definitionsOf(plan.items))),
    );
  const asSet = (exprs: Expr[]): string => exprs.map(keyOf).sort().join();
  return plan.kind === "sort" && asSet(plan.distributeBy) === asSet(varying);
}

/** Hive enforces bucketing with a reducer for each bucket, sorted as the table says. */
function bucketSort(plan: Plan, { bucketing, columns }: Table): Sort {
  const columnNamed = (name: string): Expr => outputOf(plan)[columns.findIndex((column) => column.name === name)]!;
  const keys = bucketing!.sortBy.map(({ column, descending }) => ({
    expr: columnNamed(column),
    descending,
    nullsFirst: !descending,
  }));
  return { kind: "sort", input: plan, total: false, keys, distributeBy: bucketing!.columns.map(columnNamed) };
}

/** Plans a write's rows up to the tasks that write them. `plan` gives the table's columns, then any dynamic partition values. */
export async function flowToWriters(plan: Plan, table: Table, planner: MapReducePlanner): Promise<Flow> {
  const { planning } = planner;
  const { settings, notes } = planning;
  const dynamic = outputOf(plan).slice(table.columns.length);
  // SortedDynPartitionOptimizer would weigh column statistics, but a MapReduce plan has none.
  const groupsPartitions =
    setting(settings, "hive.exec.dynamic.partition.mode") === "nonstrict" &&
    setting(settings, "hive.optimize.sort.dynamic.partition.threshold") >= 0 &&
    !isGroupedBy(plan, dynamic);
  if (groupsPartitions) notes.push(message(table.bucketing ? "note.sortedBuckets" : "note.sortedPartitions"));
  if (table.bucketing) {
    const buckets = { count: table.bucketing.count, version: bucketingVersion(table) };
    return planSort(bucketSort(plan, table), await planner.flowOf(plan), planning, { buckets });
  }
  return planner.flowOf(
    groupsPartitions ? { kind: "sort", input: plan, total: false, keys: [], distributeBy: dynamic } : plan,
  );
}
