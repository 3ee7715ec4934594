import { requireTable, requireTableOrView } from "../../plan/environment";
import { allColumns, tablesIn } from "../../storage/catalog";
import { compareText } from "../../types/collections";
import { listing, type Context, type Effect, type Handler } from "../handler";
import { requireDatabase } from "./databases";
import { matchingPartitions, requirePartitioned } from "./partition-specs";
import { createTableLines, propertiesOf } from "./table-text";

/** Hive 4 takes SQL's wildcards, and the older `*` and `|` too. */
function namesLike(column: string, names: Iterable<string>, pattern: string | undefined, context: Context): Effect {
  const source = pattern?.replace(/[^\w|]|_/g, (character) =>
    "*%".includes(character) ? ".*" : character === "_" ? "." : `\\${character}`,
  );
  const matcher = new RegExp(`^(?:${source ?? ".*"})$`, "i");
  return listing(
    [column],
    [...new Set(names)]
      .filter((name) => matcher.test(name))
      .sort(compareText)
      .map((name) => [name]),
    context,
  );
}

export const show: Handler<"show"> = async (statement, context) => {
  const { state, environment } = context;
  switch (statement.what) {
    case "databases":
      return namesLike("database_name", state.catalog.databases.keys(), statement.pattern, context);
    case "functions": {
      const builtIn = [...environment.library.functions].flatMap(([name, { signature }]) => (signature ? [name] : []));
      return namesLike("tab_name", [...builtIn, ...state.functions.keys()], statement.pattern, context);
    }
    case "tables":
    case "views": {
      const tables = tablesIn(
        state.catalog,
        statement.database ? requireDatabase(state, statement.database).name : state.database,
      );
      const names = tables.filter(({ kind }) => statement.what === "tables" || kind === "view").map(({ name }) => name);
      return namesLike("tab_name", names, statement.pattern, context);
    }
    case "partitions": {
      const table = requireTable(environment, statement.table);
      requirePartitioned(table);
      const partitions = statement.partition
        ? await matchingPartitions(table, statement.partition, context)
        : table.partitions;
      return listing(
        ["partition"],
        partitions.map(({ name }) => [name]),
        context,
      );
    }
    case "columns":
      return listing(
        ["field"],
        allColumns(requireTableOrView(environment, statement.table)).map(({ name }) => [name]),
        context,
      );
    case "createTable":
      return listing(
        ["createtab_stmt"],
        createTableLines(requireTableOrView(environment, statement.table)).map((line) => [line]),
        context,
      );
    case "properties": {
      const table = requireTableOrView(environment, statement.table);
      const properties = propertiesOf(table);
      if (statement.name === undefined) return listing(["prpt_name", "prpt_value"], properties, context);
      const found = properties.find(([name]) => name === statement.name);
      return listing(
        ["prpt_name", "prpt_value"],
        [found ?? [`Table ${table.database}.${table.name} does not have property: ${statement.name}`, null]],
        context,
      );
    }
  }
};
