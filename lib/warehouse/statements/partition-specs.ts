import { castTo } from "../../plan/bind/calls";
import { call, newColumn, type Expr } from "../../plan/expr";
import type { PartitionSpec } from "../../sql/statement";
import type { Partition, Table } from "../../storage/catalog";
import { DEFAULT_PARTITION, newPartition, partitionName } from "../../storage/partitions";
import { message } from "../../types/message";
import { semanticError } from "../../types/sql-error";
import { STRING } from "../../types/sql-type";
import type { Context } from "../handler";

export function requirePartitioned(table: Table): void {
  if (table.partitionColumns.length === 0) throw semanticError("partition.notPartitioned", { name: table.name });
}

export function columnIndex(table: Table, { column }: PartitionSpec[number]): number {
  requirePartitioned(table);
  const index = table.partitionColumns.findIndex(({ name }) => name === column.name);
  if (index >= 0) return index;
  const columns = table.partitionColumns.map(({ name }) => name).join(", ");
  throw semanticError("partition.noColumn", { name: column.name, table: table.name, columns }, { span: column.span });
}

/** The text that names a value's directory. */
export function partitionText(value: Expr, { environment }: Context): Expr {
  const text = castTo(environment, value, STRING);
  return value.type.kind === "boolean" ? call("cast", [text], STRING, ([sql]) => `lower(${sql})`) : text;
}

/** For each spec, each partition column's value in its normal spelling, or undefined where the spec gives none. */
export async function specValues(
  table: Table,
  specs: PartitionSpec[],
  context: Context,
): Promise<(string | null | undefined)[][]> {
  const given = specs.map((spec) => {
    const values = table.partitionColumns.map((): string | undefined => undefined);
    const seen = new Set<number>();
    for (const entry of spec) {
      const index = columnIndex(table, entry);
      const details = { span: entry.column.span };
      if (seen.has(index)) throw semanticError("table.duplicateColumn", { name: entry.column.name }, details);
      if (entry.value === "") throw semanticError("partition.emptyValue", { name: entry.column.name }, details);
      seen.add(index);
      values[index] = entry.value;
    }
    return values;
  });
  if (context.dryRun || table.partitionColumns.every(({ type }) => type.kind === "string")) return given;
  const texts = table.partitionColumns.map(({ name }) => newColumn(name, STRING));
  const typed = texts.map((text, index) =>
    partitionText(castTo(context.environment, text, table.partitionColumns[index]!.type), context),
  );
  const normal = await context.execution.evaluate(
    typed,
    texts,
    given.map((values) => values.map((value) => (value === DEFAULT_PARTITION ? null : (value ?? null)))),
  );
  return given.map((values, row) =>
    values.map((value, index) => {
      if (value === undefined || value === DEFAULT_PARTITION || normal[row]![index] !== null)
        return value && normal[row]![index];
      const { name, type } = table.partitionColumns[index]!;
      throw semanticError("partition.badValue", { name, value, type: context.environment.library.typeName(type) });
    }),
  );
}

/** Like `specValues`, where every partition column must have a value. */
export async function fullValues(table: Table, specs: PartitionSpec[], context: Context): Promise<(string | null)[][]> {
  return (await specValues(table, specs, context)).map((values) => {
    const missing = table.partitionColumns.find((_, index) => values[index] === undefined);
    if (missing) throw semanticError("partition.missingValue", { name: missing.name });
    return values as (string | null)[];
  });
}

/** The partitions that have the values that a spec gives. */
export async function matchingPartitions(table: Table, spec: PartitionSpec, context: Context): Promise<Partition[]> {
  const [wanted] = await specValues(table, [spec], context);
  return table.partitions.filter(({ values }) =>
    wanted!.every(
      (value, index) => value === undefined || (value ?? DEFAULT_PARTITION) === (values[index] ?? DEFAULT_PARTITION),
    ),
  );
}

export async function requirePartition(table: Table, spec: PartitionSpec, context: Context): Promise<Partition> {
  const [values] = await fullValues(table, [spec], context);
  const name = partitionName(table.partitionColumns, values!);
  const partition =
    table.partitions.find((other) => other.name === name) ??
    (context.dryRun ? newPartition(table, values!) : undefined);
  if (!partition)
    throw semanticError(
      "partition.notFound",
      { name, table: table.name },
      { hint: message("partition.hint.show", { table: table.name }) },
    );
  return partition;
}
