import { applyOperator, castTo } from "../../plan/bind/calls";
import { and, literal, or, type Expr } from "../../plan/expr";
import { testPartitions } from "../../plan/prune-partitions";
import type { Alteration, PartitionSpec } from "../../sql/statement";
import { movesOnRename, ownsFiles, withTable, type Partition, type Table } from "../../storage/catalog";
import { childrenOf, makeDirectories, move } from "../../storage/file-store";
import { DEFAULT_PARTITION, newPartition, withoutPartitions, withPartitions } from "../../storage/partitions";
import { semanticError } from "../../types/sql-error";
import { isText, STRING } from "../../types/sql-type";
import { info, type Context, type Effect } from "../handler";
import { checkLocation } from "./create-table";
import { removeLocations } from "./drop";
import { columnIndex, fullValues } from "./partition-specs";

/** What one ALTER TABLE may add to a table in the Glue catalog. */
const MOST_ADDED_IN_GLUE = 100;

export async function addPartitions(
  table: Table,
  { partitions, ifNotExists }: Extract<Alteration, { kind: "addPartitions" }>,
  context: Context,
): Promise<Effect> {
  const { state } = context;
  const inGlue = context.environment.semantics.externalSchemas;
  if (inGlue && partitions.length > MOST_ADDED_IN_GLUE)
    throw semanticError("partition.tooManyAdded", { limit: MOST_ADDED_IN_GLUE });
  const values = await fullValues(
    table,
    partitions.map(({ spec }) => spec),
    context,
  );
  const names = new Set(table.partitions.map(({ name }) => name));
  const added = partitions.flatMap(({ location, spec }, index) => {
    if (inGlue && location === undefined)
      throw semanticError("partition.needsLocation", {}, { span: spec[0]!.column.span });
    const partition = newPartition(
      table,
      values[index]!,
      location === undefined ? undefined : checkLocation(location, context),
    );
    if (names.has(partition.name) && ifNotExists) return [];
    if (names.has(partition.name))
      throw semanticError("partition.exists", { name: partition.name }, { span: spec[0]!.column.span });
    names.add(partition.name);
    return [partition];
  });
  const empty = added.filter(({ location }) => childrenOf(state.files, location).length === 0).length;
  return {
    state: {
      catalog: withTable(state.catalog, withPartitions(table, added)),
      files: inGlue
        ? state.files
        : makeDirectories(
            state.files,
            added.map(({ location }) => location),
          ),
    },
    notices: [info("partition.added", { count: added.length, empty })],
  };
}

export async function dropPartitions(table: Table, specs: PartitionSpec[], context: Context): Promise<Effect> {
  const { state, environment, execution } = context;
  const test = (entry: PartitionSpec[number], values: Expr[]): Expr => {
    const value = values[columnIndex(table, entry)]!;
    if (entry.value === undefined)
      throw semanticError("partition.missingValue", { name: entry.column.name }, { span: entry.column.span });
    if (entry.value === DEFAULT_PARTITION && !isText(value.type))
      return applyOperator(environment, entry.operator === "=" ? "isnull" : "isnotnull", [value]);
    return applyOperator(environment, entry.operator, [
      value,
      castTo(environment, literal(entry.value, STRING), value.type),
    ]);
  };
  const matches = await testPartitions(
    table,
    (values) => or(specs.map((spec) => and(spec.map((entry) => test(entry, values))))),
    environment,
    execution,
  );
  const dropped = table.partitions.filter((_, index) => matches[index]);
  return {
    state: {
      catalog: withTable(state.catalog, withoutPartitions(table, dropped)),
      files: removeLocations(state.files, ownsFiles(table) ? dropped : []),
    },
    notices: [info("partition.dropped", { count: dropped.length, files: ownsFiles(table) ? "deleted" : "kept" })],
  };
}

export async function renamePartition(
  table: Table,
  partition: Partition,
  to: PartitionSpec,
  context: Context,
): Promise<Effect> {
  const { state } = context;
  const [values] = await fullValues(table, [to], context);
  const { name, location } = newPartition(table, values!);
  if (table.partitions.some((other) => other.name === name)) throw semanticError("partition.exists", { name });
  const moves = movesOnRename(table);
  const renamed = { ...partition, name, values: values!, location: moves ? location : partition.location };
  const catalog = withTable(state.catalog, withPartitions(withoutPartitions(table, [partition]), [renamed]));
  return { state: { catalog, files: moves ? move(state.files, partition.location, location) : state.files } };
}
