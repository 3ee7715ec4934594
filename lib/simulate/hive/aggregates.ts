import { keyOf, literal, type Expr } from "../../plan/expr";
import type { Aggregate } from "../../plan/plan";
import { setting } from "../../plan/settings";
import { uniqueBy } from "../../types/collections";
import { BIGINT } from "../../types/sql-type";
import { message } from "../../types/message";
import type { Sent, ShuffleInput, Task } from "../prober";
import { notingLostGrowth, type Weighted } from "../scale/weighted";
import { weighAggregate } from "../scale/weigh";
import { withOperation, type Flow, type Planning } from "./flow";
import { basisOf, finishJob, inMappers, outputOfJob, takesNoShuffle, tasksOf } from "./jobs";
import { inReducers, measureShuffle } from "./shuffles";

/** About what one partial result, such as a running sum, adds to a shuffled row. */
const PARTIAL_BYTES = 8;
const KEEPS_VALUES = new Set(["collect_list", "collect_set", "percentile"]);

const routing = <Key>(keys: Key[], routedBy: number[] | undefined): Key[] =>
  routedBy?.map((index) => keys[index]!) ?? keys;

/** An aggregate in the reducers of the one below it. */
export function aggregateInPlace(node: Aggregate, flow: Flow, planning: Planning, routedBy?: number[]): Flow {
  const rows = weighAggregate(node, flow.rows, flow.rows.unit);
  const keys = routing(node.keys, routedBy).map(({ column }) => column);
  return withOperation(inReducers(flow, flow.shuffle!.counts, rows, { keys }, planning), "aggregate");
}

/** The keys of each grouping set, with NULL for those it leaves out and its number to tell it apart. */
function keysOfSets({ keys, grouping }: Aggregate): Expr[][] {
  if (!grouping) return [keys.map(({ expr }) => expr)];
  return grouping.sets.map((set) => [
    ...keys.map(({ expr }, index) => (set.includes(index) ? expr : literal(null, expr.type))),
    literal(
      keys.reduce((id, _, index) => 2 * id + Number(!set.includes(index)), 0),
      BIGINT,
    ),
  ]);
}

/** `tasks` are those that aggregate their own rows first, if any do. */
function shuffleInputs(
  node: Aggregate,
  rows: Weighted,
  tasks: Task[] | undefined,
  routedBy?: number[],
): ShuffleInput[] {
  const distinctCalls = uniqueBy(
    node.aggregates.filter(({ distinct }) => distinct).map(({ expr }) => expr.args),
    (args) => args.map(keyOf).join(),
  );
  return keysOfSets(node).map((groupKeys) => {
    const keys = routing(groupKeys, routedBy);
    if (!tasks)
      return {
        rows,
        keys,
        payload: uniqueBy([...groupKeys, ...node.aggregates.flatMap(({ expr }) => expr.args)], keyOf),
      };
    // A DISTINCT argument joins the map-side key, and each DISTINCT aggregate sends its own copy of every group.
    const combined = [...groupKeys, ...distinctCalls.flat()];
    const combine = {
      keys: combined,
      tasks,
      repeats: Math.max(1, distinctCalls.length),
      bytes: PARTIAL_BYTES * node.aggregates.length,
    };
    return { rows, keys, payload: combined, combine };
  });
}

/** With no keys at all, each task sends exactly one row, even if it saw none. */
const oneRowEach = ({ tasks, bytes }: NonNullable<ShuffleInput["combine"]>): Sent => ({
  rows: tasks.length,
  bytes: tasks.length * bytes,
  route: async () => ({ sharedRows: [0], heaviestGrowing: [] }),
});

/** What partial results that keep their values add to a shuffle: every value for a list, each task's distinct ones otherwise. */
async function collectedBytes(
  node: Aggregate,
  [first, ...others]: ShuffleInput[],
  planning: Planning,
): Promise<number> {
  let bytes = 0;
  for (const { expr } of node.aggregates.filter(({ expr }) => KEEPS_VALUES.has(expr.name))) {
    const values = expr.args.slice(0, 1);
    const { rows, combine } = first!;
    const distinct =
      expr.name === "collect_list"
        ? undefined
        : { ...combine!, keys: [...combine!.keys, ...values], repeats: 1, bytes: 0 };
    bytes +=
      (await planning.prober.shuffle([{ rows, keys: [], payload: values, combine: distinct }])).bytes *
      (1 + others.length);
    planning.notes.push(message("note.collected", { name: expr.name }));
  }
  return bytes;
}

/** `routedBy` lists the keys that pick the reducer, if not all do. */
export async function planAggregate(
  node: Aggregate,
  input: Flow,
  planning: Planning,
  routedBy?: number[],
): Promise<Flow> {
  const combines = setting(planning.settings, "hive.map.aggr");
  let flow = combines ? input : await inMappers(input, planning);
  const grouped = [
    ...node.keys.map(({ expr }) => expr),
    ...node.aggregates.flatMap(({ expr, distinct }) => (distinct ? expr.args : [])),
  ];
  flow = { ...flow, rows: notingLostGrowth(flow.rows, grouped) };
  const tasks = combines ? tasksOf(flow, planning) : undefined;
  const inputs = shuffleInputs(node, flow.rows, tasks, routedBy);
  const { combine } = inputs[0]!;
  const sent = combine?.keys.length === 0 ? oneRowEach(combine) : await planning.prober.shuffle(inputs);
  if (combine) sent.bytes += await collectedBytes(node, inputs, planning);
  const earlier = takesNoShuffle(flow);
  if (earlier) {
    // The partial aggregation runs in the tasks that made the rows, so only its output goes to disk between the jobs.
    const files = tasks!.map(() => ({ parts: [], rows: sent.rows / tasks!.length, bytes: sent.bytes / tasks!.length }));
    flow = {
      rows: flow.rows,
      sources: [outputOfJob(finishJob(flow, planning), files, basisOf(flow.rows, planning), planning)],
      operations: [],
      joins: [],
    };
  }
  const single = node.keys.length === 0;
  const counts = await measureShuffle(
    flow,
    { inputs, sent, fixed: single ? { count: 1, reason: "aggregate" } : undefined },
    planning,
  );
  if (earlier) counts.shuffleRows.formula = message("formula.shuffle.partial", { mappers: tasks!.length });
  const keys = [
    ...routing(node.keys, routedBy).map(({ column }) => column),
    ...(node.grouping ? [node.grouping.id] : []),
  ];
  return withOperation(
    inReducers(flow, counts, weighAggregate(node, flow.rows, flow.rows.unit), { keys, single }, planning),
    "aggregate",
  );
}
