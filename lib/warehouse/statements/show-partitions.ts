import { castTo } from "../../plan/bind/calls";
import { bindCondition, bindExpression } from "../../plan/bind/expressions";
import { topContext } from "../../plan/bind/query";
import { sortKey } from "../../plan/bind/windows";
import { requireTable } from "../../plan/environment";
import { literal, newColumn } from "../../plan/expr";
import { filter, type Plan } from "../../plan/plan";
import type { Show } from "../../sql/statement";
import { STRING } from "../../types/sql-type";
import { listing, type Context, type Effect } from "../handler";
import { matchingPartitions, requirePartitioned } from "./partition-specs";

export async function showPartitions(
  { table: name, partition, where, orderBy, limit }: Extract<Show, { what: "partitions" }>,
  context: Context,
): Promise<Effect> {
  const { environment, execution } = context;
  const table = requireTable(environment, name);
  requirePartitioned(table);
  const partitions = partition ? await matchingPartitions(table, partition, context) : table.partitions;
  if (!where && orderBy.length === 0)
    return listing(
      ["partition"],
      partitions.slice(0, limit).map((one) => [one.name]),
      context,
    );

  // WHERE and ORDER BY make it a query over the partitions' values.
  const [shown, ...texts] = ["partition", ...table.partitionColumns.map((column) => column.name)].map((column) =>
    newColumn(column, STRING),
  );
  const scope = table.partitionColumns.map((column, index) => ({
    name: column.name,
    expr: castTo(environment, texts[index]!, column.type),
  }));
  const inside = { query: topContext(environment), scope, clause: "SHOW PARTITIONS" };
  const values: Plan = {
    kind: "values",
    columns: [shown!, ...texts],
    rows: partitions.map((one) => [one.name, ...one.values].map((text) => literal(text, STRING))),
  };
  const keys = orderBy.map((item) => sortKey(bindExpression(item.expression, inside), item, environment.semantics));
  const input = filter(values, where ? [bindCondition(where, inside)] : []);
  const { rows } = await execution.rows(
    { kind: "sort", input, total: true, keys, distributeBy: [] },
    [shown!],
    limit ?? Infinity,
    [],
  );
  return listing(["partition"], rows, context);
}
