import { requireTableOrView } from "../../plan/environment";
import { allColumns, asDeclared, tablesIn } from "../../storage/catalog";
import { compareText } from "../../types/collections";
import { listing, type Context, type Effect, type Handler } from "../handler";
import { requireDatabase } from "./databases";
import { showPartitions } from "./show-partitions";
import { createTableLines, propertiesOf } from "./table-text";

/** SHOW's patterns differ by what is listed: some take SQL's wildcards, some the older `*` and `|`, and some both. */
const WILDCARDS = {
  sql: { "%": ".*", _: "." },
  old: { "*": ".*", "|": "|" },
  both: { "%": ".*", _: ".", "*": ".*", "|": "|" },
} satisfies Record<string, Record<string, string>>;

function matcherOf(pattern: string | undefined, wildcards: Record<string, string>): (name: string) => boolean {
  const source = pattern?.replace(/[\W_]/g, (character) => wildcards[character] ?? `\\${character}`);
  const expression = new RegExp(`^(?:${source ?? ".*"})$`, "i");
  return (name) => expression.test(name);
}

function namesLike(
  column: string,
  names: Iterable<string>,
  matches: (name: string) => boolean,
  context: Context,
): Effect {
  return listing(
    [column],
    [...new Set(names)]
      .filter(matches)
      .sort(compareText)
      .map((name) => [name]),
    context,
  );
}

export const show: Handler<"show"> = async (statement, context) => {
  const { state, environment } = context;
  switch (statement.what) {
    case "databases":
      return namesLike(
        "database_name",
        state.catalog.databases.keys(),
        matcherOf(statement.pattern, WILDCARDS.sql),
        context,
      );
    case "functions": {
      const builtIn = [...environment.library.functions].flatMap(([name, { signature }]) => (signature ? [name] : []));
      return namesLike(
        "tab_name",
        [...builtIn, ...state.functions.keys()],
        matcherOf(statement.pattern, WILDCARDS.sql),
        context,
      );
    }
    case "tables":
    case "views": {
      const tables = tablesIn(
        state.catalog,
        statement.database ? requireDatabase(state, statement.database).name : state.database,
      );
      const names = tables.filter(({ kind }) => statement.what === "tables" || kind === "view").map(({ name }) => name);
      return namesLike("tab_name", names, matcherOf(statement.pattern, WILDCARDS.both), context);
    }
    case "partitions":
      return showPartitions(statement, context);
    case "columns":
      return listing(
        ["field"],
        allColumns(requireTableOrView(environment, statement.table))
          .map(({ name }) => name)
          .filter(matcherOf(statement.pattern, WILDCARDS.old))
          .map((name) => [name]),
        context,
      );
    case "createTable":
      return listing(
        ["createtab_stmt"],
        createTableLines(asDeclared(requireTableOrView(environment, statement.table))).map((line) => [line]),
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
