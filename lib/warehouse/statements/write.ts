import { withTable, type Layout, type Table } from "../../storage/catalog";
import { castTo } from "../../plan/bind/calls";

import type { Expr } from "../../plan/expr";
import { assign, outputOf, project, type Plan } from "../../plan/plan";
import { naturalOrder } from "../../plan/natural-order";
import type { Weighted } from "../../simulate/scale/weighted";
import { setting } from "../../plan/settings";
import { figure } from "../../simulate/figure";
import { basisOf } from "../../simulate/hive/jobs";
import type { MapReducePlanner } from "../../simulate/hive/planner";
import { flowToWriters } from "../../simulate/hive/write-shuffles";
import { planFiles, type WrittenPartition } from "../../simulate/hive/writes";
import type { WriteReport } from "../../simulate/report";
import {
  change,
  EMPTY_DIRECTORY,
  emptying,
  entryAt,
  filesAt,
  freeName,
  makeDirectories,
  type Change,
  type FileStore,
} from "../../storage/file-store";
import { newPartition, withPartitions } from "../../storage/partitions";
import { joinPath } from "../../storage/paths";
import { rowFormatOf } from "../../storage/row-format";
import { sum } from "../../types/collections";
import type { Context } from "../handler";
import type { State } from "../state";
import { partitionText } from "./partition-specs";

export interface Destination {
  table: Table;
  /** The values of the leading partition columns that the statement fixes. The rest come from the rows. */
  fixed: (string | null)[];
  overwrite: boolean;
  /** False for a bare directory, which the catalog knows nothing of. */
  registered: boolean;
}

export interface PreparedWrite extends Destination {
  /** Gives the table's columns in order, then the dynamic partition values, each in its own type. */
  plan: Plan;
}

export function castToTable(plan: Plan, values: Expr[], { table, fixed }: Destination, { environment }: Context): Plan {
  const columns = [...table.columns, ...table.partitionColumns.slice(fixed.length)];
  return project(
    plan,
    columns.map(({ name, type }, index) => assign(castTo(environment, values[index]!, type), name)),
  );
}

export const statisticsAt = (files: FileStore, location: string, rows?: number): Layout["statistics"] => {
  const found = filesAt(files, location);
  return { rows, files: found.length, bytes: sum(found, ({ file }) => file.size) };
};

/** Puts the written files in their directories, and the partitions in the catalog. */
function commit({ table, overwrite, registered }: Destination, written: WrittenPartition[], state: State): State {
  const existing = new Map(table.partitions.map((partition) => [partition.name, partition]));
  const partitioned = table.partitionColumns.length > 0;
  const targets = written.map((part) => {
    const fresh = newPartition(table, part.values);
    const old = partitioned ? existing.get(fresh.name) : table;
    // An overwritten partition takes the table's format, since that is what was written, but keeps its columns.
    return {
      part,
      old,
      partition: { ...fresh, ...(partitioned && old), storage: table.storage },
      location: old?.location ?? fresh.location,
    };
  });
  const changes = targets.flatMap(({ part, location }): Change[] => {
    const directory = overwrite ? EMPTY_DIRECTORY : entryAt(state.files, location);
    const added = part.files.map(({ name, file }): Change => [joinPath(location, freeName(directory, name)), file]);
    return [...(overwrite ? emptying(state.files, location) : []), ...added];
  });
  const files = change(
    makeDirectories(
      state.files,
      targets.map(({ location }) => location),
    ),
    changes,
  );
  if (!registered) return { ...state, files };

  const gathered = targets.map(({ part, old, partition, location }) => {
    const before = overwrite || !old ? 0 : old.statistics?.rows;
    const known = setting(state.settings, "hive.stats.autogather") && before !== undefined;
    return {
      ...partition,
      statistics: statisticsAt(files, location, known ? Math.round(before + part.rows) : undefined),
    };
  });
  const updated = partitioned ? withPartitions(table, gathered) : { ...table, statistics: gathered[0]!.statistics };
  return { ...state, files, catalog: withTable(state.catalog, updated) };
}

/** Plans the write's jobs, runs it, and gives the state after it. */
export async function performWrite(
  write: PreparedWrite,
  planner: MapReducePlanner,
  state: State,
  context: Context,
): Promise<{ state: State; report: WriteReport }> {
  const { table, plan, fixed } = write;
  const { planning } = planner;
  const flow = await flowToWriters(plan, table, planner);

  // A reducer writes its groups in the order of their keys.
  const keys = table.bucketing ? [] : naturalOrder(plan, context.environment.semantics);
  const rows: Weighted = {
    ...flow.rows,
    plan: { kind: "sort", input: flow.rows.plan, total: true, keys, distributeBy: [] },
  };
  const format = rowFormatOf(table.storage, table.properties);
  const output = outputOf(plan);
  const dynamic = output.slice(table.columns.length).map((value) => partitionText(value, context));
  const chunks = await context.execution.write({
    rows,
    values: output.slice(0, table.columns.length),
    partition: dynamic,
    columns: table.columns,
    format,
  });
  const shape = { fixedPartition: dynamic.length === 0 ? fixed : undefined, bucketed: table.bucketing !== undefined };
  const written = planFiles(
    flow,
    chunks.map((chunk) => ({ ...chunk, partition: [...fixed, ...chunk.partition] })),
    shape,
    planning,
  );

  const basis = basisOf(flow.rows, planning);
  const files = written.flatMap((part) => part.files);
  const text = format.kind !== "container";
  const report = {
    target: write.registered ? table.name : table.location,
    partitions: table.partitionColumns.length > 0 ? written.length : 0,
    files: figure(files.length, basis, "formula.written.files", {
      merged: String(planning.stages.at(-1)!.operations.includes("merge")),
    }),
    bytes: figure(
      sum(files, ({ file }) => file.size),
      text ? basis : "modelled",
      "formula.written.bytes",
      { text: String(text) },
    ),
    rows: figure(
      sum(written, (part) => part.rows),
      basis,
      "formula.written.rows",
    ),
  };
  return { state: commit(write, written, state), report };
}
