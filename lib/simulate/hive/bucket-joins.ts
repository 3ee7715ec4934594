import { keyOf, substitute, type Expr } from "../../plan/expr";
import { keysOf } from "../../plan/join-keys";
import { definitionsOf, type Join, type Plan, type Scan } from "../../plan/plan";
import { bucketOfFile } from "../../plan/sample-buckets";
import { bucketingVersion } from "../../storage/catalog";

/** The scan under a side that only filters and projects it, and the names of the columns that the keys are. */
function keyColumns(side: Plan, keys: Expr[]): { scan: Scan; names: (string | undefined)[] } | undefined {
  if (side.kind === "project")
    return keyColumns(
      side.input,
      keys.map((key) => substitute(key, definitionsOf(side.items))),
    );
  if (side.kind === "filter") return keyColumns(side.input, keys);
  if (side.kind !== "scan") return undefined;
  return {
    scan: side,
    names: keys.map((key) => side.outputs.find(({ column }) => keyOf(column) === keyOf(key))?.column.name),
  };
}

export interface BucketMatch {
  counts: { left: number; right: number };
  /** Whether both sides are also sorted on the keys, the same way. */
  sorted: boolean;
}

/** AbstractBucketJoinProc: both sides are bucketed on exactly the join keys, and one count divides the other. */
export function matchBuckets(join: Join): BucketMatch | undefined {
  const keys = keysOf(join);
  const sides = (["left", "right"] as const).flatMap((side) => {
    const found = keyColumns(
      join[side],
      keys.map((key) => key[side]),
    );
    const bucketing = found?.scan.table.bucketing;
    if (!found || !bucketing || bucketing.columns.length !== keys.length) return [];
    const { scan, names } = found;
    // Each partition must hold exactly one file for each bucket.
    const intact =
      scan.files.length === bucketing.count * Math.max(1, scan.partitions.length) &&
      scan.files.every(({ path }) => bucketOfFile(path) !== undefined);
    const places = bucketing.columns.map((name) => names.indexOf(name));
    const order = bucketing.sortBy
      .slice(0, keys.length)
      .map(({ column, descending }) => (names.includes(column) ? `${names.indexOf(column)} ${descending}` : undefined));
    const sorted = order.length === keys.length && !order.includes(undefined);
    return intact && !places.includes(-1)
      ? [
          {
            count: bucketing.count,
            layout: `${places} ${bucketingVersion(scan.table)}`,
            order: sorted ? order.join() : undefined,
          },
        ]
      : [];
  });
  const [left, right] = sides;
  if (
    !left ||
    !right ||
    left.layout !== right.layout ||
    Math.max(left.count, right.count) % Math.min(left.count, right.count) !== 0
  )
    return undefined;
  return {
    counts: { left: left.count, right: right.count },
    sorted: left.order !== undefined && left.order === right.order,
  };
}
