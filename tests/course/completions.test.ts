import { expect, test } from "vitest";
import { complete } from "../../lib/course/completions";
import { message } from "../../lib/types/message";
import type { Summary, TableSummary } from "../../lib/warehouse/outcome";

const table = (database: string, name: string, ...columns: string[]): TableSummary => ({
  database,
  name,
  kind: "external",
  partitions: 0,
  columns: columns.map((name) => ({ name, type: "int", partition: false })),
});

const summary: Summary = {
  currentDatabase: "default",
  tables: [table("default", "orders", "id", "amount"), table("lake", "users", "id", "age")],
  functions: [{ name: "sum", signature: "sum(x)", help: "" }],
  settings: [{ name: "hive.map.aggr", value: "true", help: message("site.done") }],
  keywords: ["WHERE"],
};

test.each([
  ["SELECT * FROM or|", "or", ["orders", "lake.users"]],
  ["SELECT * FROM lake.|", "", ["users"]],
  ["SELECT u.a| FROM orders o JOIN lake.users AS u", "a", ["id", "age"]],
  ["SELECT * FROM lake.users; SELECT am| FROM orders", "am", ["id", "amount", "WHERE", "sum", "orders", "lake.users"]],
  ["SELECT 1; SET hive.ma|", "hive.ma", ["hive.map.aggr"]],
  ["SET hive.map.aggr=tr|", "tr", []],
  ["SELECT 'or|'", "or", []],
  ["-- from or|", "or", []],
])("%s", (marked, replaced, names) => {
  const offset = marked.indexOf("|");
  const { start, items } = complete(marked.replace("|", ""), offset, "hive", summary);
  expect(items.map(({ name }) => name)).toEqual(names);
  expect(marked.slice(start, offset)).toBe(replaced);
});
