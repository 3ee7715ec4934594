import { literal } from "../../plan/expr";
import { outputOf, type PlanOf, type Sort, type Window } from "../../plan/plan";
import { isSingleRow } from "../../plan/strict-checks";
import { sum } from "../../types/collections";
import { message } from "../../types/message";
import { INT } from "../../types/sql-type";
import { weighLimit, weighWindow } from "../scale/weigh";
import { notingLostGrowth, settled, type Weighted } from "../scale/weighted";
import { withOperation, type Flow, type Planning } from "./flow";
import { inMappers } from "./jobs";
import type { FixedReducers } from "./reducers";
import { inReducers, measureShuffle, measureTopRows } from "./shuffles";

export async function planWindow(node: Window, input: Flow, planning: Planning): Promise<Flow> {
  const flow = await inMappers(input, planning);
  // With no PARTITION BY, Hive partitions by the constant 0: many reducers may start, and one gets every row.
  const keys = node.partitionBy.length > 0 ? node.partitionBy : [literal(0, INT)];
  const counts = await measureShuffle(
    flow,
    { inputs: [{ rows: notingLostGrowth(flow.rows, keys), keys, payload: outputOf(node.input) }] },
    planning,
  );
  return withOperation(inReducers(flow, counts, weighWindow(node, flow.rows), { keys }, planning), "window");
}

/** The rows in the order that a client reads them: reducer by reducer, each sorted. */
function inReducerOrder(rows: Weighted, { keys }: Sort): Weighted {
  const placed = settled(rows);
  const byReducer = placed.unit.kind === "literal" ? [] : [{ expr: placed.unit, descending: false, nullsFirst: false }];
  return {
    ...placed,
    plan: { kind: "sort", input: placed.plan, total: true, distributeBy: [], keys: [...byReducer, ...keys] },
  };
}

/** A sort in the reducers of the aggregate below it, whose keys route the rows. */
export function sortInPlace(node: Sort, flow: Flow, planning: Planning): Flow {
  const keys = node.distributeBy.length > 0 ? node.distributeBy : node.keys.map(({ expr }) => expr);
  const sorted = inReducers(flow, flow.shuffle!.counts, flow.rows, { keys, exact: true }, planning);
  return withOperation(sorted, "sort", inReducerOrder(sorted.rows, node));
}

export interface SortOptions {
  /** The rows that a LIMIT straight above will keep. */
  top?: number;
  buckets?: { count: number; version: 1 | 2 };
}

export async function planSort(
  node: Sort,
  input: Flow,
  planning: Planning,
  { top, buckets }: SortOptions = {},
): Promise<Flow> {
  // One row is in order already.
  if (!buckets && isSingleRow(node.input)) return input;
  const flow = await inMappers(input, planning);
  const keys = node.distributeBy;
  const hashVersion = buckets?.version;
  const fixed: FixedReducers | undefined = node.total
    ? { count: 1, reason: "orderBy" }
    : buckets && { count: buckets.count, reason: "buckets" };
  const counts =
    top !== undefined && keys.length === 0
      ? await measureTopRows(flow, top, fixed, planning)
      : await measureShuffle(
          flow,
          { inputs: [{ rows: flow.rows, keys, payload: outputOf(node.input) }], fixed, hashVersion },
          planning,
        );
  const sorted = inReducers(flow, counts, flow.rows, { keys, exact: true, hashVersion, single: node.total }, planning);
  return withOperation(sorted, "sort", inReducerOrder(sorted.rows, node));
}

/** A LIMIT whose rows go on to something else, so that one reducer has to count them. `after` is the sort just below it, and `last` says that nothing follows. */
export async function planLimit(
  node: PlanOf<"limit">,
  input: Flow,
  planning: Planning,
  { after, last }: { after?: Sort; last: boolean },
): Promise<Flow> {
  let flow = input;
  if (!flow.shuffle?.single) {
    const mappers = await inMappers(flow, planning);
    const counts = await measureTopRows(mappers, node.offset + node.count, { count: 1, reason: "limit" }, planning);
    const rows = after
      ? { ...mappers.rows, plan: { ...after, total: true, distributeBy: [], input: mappers.rows.plan } }
      : mappers.rows;
    flow = inReducers(mappers, counts, rows, { keys: [], single: true }, planning);
  }
  const volumes = planning.scaled ? [...(await planning.prober.volumes(flow.rows)).values()] : [];
  const before = {
    rows: sum(volumes, (volume) => volume.rows),
    sampleRows: sum(volumes, (volume) => volume.sampleRows),
  };
  if (!last && before.rows > Math.max(before.sampleRows, node.count)) planning.notes.push(message("note.limitAtScale"));
  return withOperation(flow, "limit", weighLimit(node, flow.rows, before));
}
