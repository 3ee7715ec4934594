import { describe, keyOf, type Expr } from "../plan/expr";
import { nodesOf, type Plan, type Window, type WindowCall } from "../plan/plan";
import { uniqueBy } from "../types/collections";
import type { FrameRow, Prober } from "./prober";
import type { WindowReport } from "./report";

const MOST_CALLS_SHOWN = 3;

/** The rows that a function with no frame of its own looks at. */
function rowsSeen({ expr }: WindowCall, { place, partitionSize }: FrameRow): FrameRow["frame"] {
  if (expr.name === "lag" || expr.name === "lead") {
    const constant = (arg: Expr): number =>
      arg.kind === "literal"
        ? Number(arg.value)
        : arg.kind === "call" && arg.name === "cast"
          ? constant(arg.args[0]!)
          : NaN;
    const other = place + (expr.args[1] ? constant(expr.args[1]) : 1) * (expr.name === "lag" ? -1 : 1);
    return other >= 0 && other < partitionSize ? [other, other] : null;
  }
  return [0, ["row_number", "rank", "dense_rank"].includes(expr.name) ? place : partitionSize - 1];
}

async function reportCall(window: Window, call: WindowCall, prober: Prober): Promise<WindowReport> {
  const shown = uniqueBy(
    [
      ...window.partitionBy.map((expr) => ({ expr, role: "partition" as const })),
      ...window.orderBy.map(({ expr }) => ({ expr, role: "order" as const })),
      ...call.expr.args.slice(0, 1).map((expr) => ({ expr, role: "argument" as const })),
    ].filter(({ expr }) => expr.kind !== "literal"),
    ({ expr }) => keyOf(expr),
  );
  const rows = await prober.frames(
    window,
    call,
    shown.map(({ expr }) => expr),
  );
  return {
    text: call.text,
    columns: [
      ...shown.map(({ expr, role }) => ({ name: describe(expr), role })),
      { name: call.expr.name, role: "result" },
    ],
    rows: rows.map((row, index) => {
      const frame = call.frame ? row.frame : rowsSeen(call, row);
      const first = index - row.place;
      return { cells: row.cells, partition: row.partition, frame: frame && [first + frame[0], first + frame[1]] };
    }),
  };
}

export async function reportWindows(plan: Plan, prober: Prober): Promise<WindowReport[]> {
  const calls = nodesOf(plan).flatMap((node) =>
    node.kind === "window" ? node.calls.map((call) => ({ node, call })) : [],
  );
  const reports: WindowReport[] = [];
  for (const { node, call } of calls.slice(0, MOST_CALLS_SHOWN)) reports.push(await reportCall(node, call, prober));
  return reports;
}
