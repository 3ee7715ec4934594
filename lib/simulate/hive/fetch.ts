import { usesOnly, idsOf } from "../../plan/expr";
import { nodesOf, scansOf, type Plan } from "../../plan/plan";
import { setting, type Settings } from "../../plan/settings";
import { sum } from "../../types/collections";
import { message, type Message } from "../../types/message";
import { bytes } from "../../types/units";

const FETCHABLE = new Set<Plan["kind"]>(["scan", "values", "project", "filter", "limit", "generate"]);

/** `minimal` allows only bare columns, filters on partition columns, and LIMIT. */
function isMinimal(plan: Plan): boolean {
  const partitionIds = idsOf(
    scansOf(plan).flatMap((scan) =>
      scan.outputs.filter(({ source }) => source.kind === "partition").map(({ column }) => column),
    ),
  );
  return nodesOf(plan).every((node) =>
    node.kind === "project"
      ? node.items.every(({ expr }) => expr.kind === "column")
      : node.kind === "filter"
        ? usesOnly(node.predicate, partitionIds)
        : node.kind !== "generate",
  );
}

const belowProjections = (plan: Plan): Plan => (plan.kind === "project" ? belowProjections(plan.input) : plan);

/** SimpleFetchOptimizer. `fetched` says whether the query runs without a job, and `reason` why or why not. */
export function judgeFetch(plan: Plan, settings: Settings): { fetched: boolean; reason?: Message } {
  const nodes = nodesOf(plan);
  const mode = setting(settings, "hive.fetch.task.conversion").toLowerCase();
  if (plan.kind === "limit" && plan.count === 0) return { fetched: true, reason: message("note.limitZero") };
  const limitsInside = nodes.some((node) => node.kind === "limit" && node !== belowProjections(plan));
  if (mode === "none" || limitsInside || !nodes.every((node) => FETCHABLE.has(node.kind))) return { fetched: false };
  // Buckets are only skipped once the whole input has been found too large to fetch.
  if (scansOf(plan).some((scan) => scan.buckets)) return { fetched: false };
  if (mode === "minimal" && !isMinimal(plan)) return { fetched: false };
  if (scansOf(plan).length === 0) return { fetched: true, reason: message("note.constant") };
  const input = sum(
    scansOf(plan).flatMap((scan) => scan.files),
    ({ file }) => file.size,
  );
  const threshold = setting(settings, "hive.fetch.task.conversion.threshold");
  const fetched = threshold < 0 || input <= threshold;
  return {
    fetched,
    reason: message(fetched ? "note.fetch" : "note.tooBigToFetch", {
      input: bytes(input),
      threshold: bytes(Math.max(0, threshold)),
    }),
  };
}
