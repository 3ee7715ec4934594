import { requireTable } from "../../plan/environment";
import { setting } from "../../plan/settings";
import { withTable, type Table } from "../../storage/catalog";
import { childrenOf, entryAt, isDirectory, type FileStore } from "../../storage/file-store";
import { newPartition, valueInDirectory, withoutPartitions, withPartitions } from "../../storage/partitions";
import { isHidden, joinPath } from "../../storage/paths";
import { message } from "../../types/message";
import { runtimeError } from "../../types/sql-error";
import { info, warning, type Handler } from "../handler";

interface Found {
  location: string;
  /** Absent for something that is not a partition's directory. */
  values?: (string | null)[];
}

function findPartitions(table: Table, files: FileStore, location: string, values: (string | null)[]): Found[] {
  const column = table.partitionColumns[values.length];
  if (!column) return [{ location, values }];
  return childrenOf(files, location).flatMap(([name, entry]): Found[] => {
    if (isHidden(name)) return [];
    const value = isDirectory(entry) ? valueInDirectory(column, name) : undefined;
    return value === undefined
      ? [{ location: joinPath(location, name) }]
      : findPartitions(table, files, joinPath(location, name), [...values, value]);
  });
}

/** MSCK compares the directories named `column=value` with the catalog. */
export const repair: Handler<"repair"> = ({ table: name, apply, add, drop }, { state, environment }) => {
  const table = requireTable(environment, name);
  if (table.partitionColumns.length === 0) return { notices: [info("repair.notPartitioned", { name: table.name })] };
  const found = findPartitions(table, state.files, table.location, []);
  const locations = new Set(table.partitions.map(({ location }) => location));
  const stray = found.find(({ values, location }) => !values && !locations.has(location));
  if (stray && setting(state.settings, "hive.msck.path.validation") === "throw") {
    const params = {
      path: stray.location,
      columns: table.partitionColumns.map((column) => `${column.name}=…`).join("/"),
    };
    throw runtimeError("repair.stray", params, {
      hint: message("repair.hint.stray"),
      engineText: `MetastoreException: Invalid partition name ${stray.location}`,
    });
  }
  const names = new Set(table.partitions.map((partition) => partition.name));
  const fresh = found.flatMap(({ values, location }) => (values ? [newPartition(table, values, location)] : []));
  const added = add
    ? fresh.filter((partition) => !names.has(partition.name) && !locations.has(partition.location))
    : [];
  const gone = table.partitions.filter(({ location }) => !entryAt(state.files, location));
  if (!apply) return { notices: [info("repair.checked", { unregistered: added.length, gone: gone.length })] };
  const repaired = withPartitions(withoutPartitions(table, drop ? gone : []), added);
  const notices = [
    info("repair.done", { added: added.length, dropped: drop ? gone.length : 0 }),
    ...(stray ? [warning("repair.skipped", { path: stray.location })] : []),
  ];
  return { state: { catalog: withTable(state.catalog, repaired) }, notices };
};
