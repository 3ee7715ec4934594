import { literalSql } from "../../functions/duck-sql";
import { and, type Column } from "../../plan/expr";
import {
  outputOf,
  type Aggregate,
  type Assignment,
  type Join,
  type Plan,
  type PlanOf,
  type Scan,
} from "../../plan/plan";
import { aggregateSql, exprSql, exprsSql, listOf, nameOf, unionAll } from "./expressions";
import { orderSql, overSql } from "./windows";

const JOIN_WORDS = {
  inner: "JOIN",
  left: "LEFT JOIN",
  right: "RIGHT JOIN",
  full: "FULL JOIN",
  semi: "SEMI JOIN",
  anti: "ANTI JOIN",
};

const namesOf = (columns: Column[]): string[] => columns.map(nameOf);
const assignments = (items: Assignment[]): string[] =>
  items.map(({ column, expr }) => `${exprSql(expr)} AS ${nameOf(column)}`);

function valuesSql({ columns, rows }: PlanOf<"values">): string {
  if (columns.length === 0) return `SELECT 1 FROM range(${rows.length})`;
  if (rows.length === 0)
    return `SELECT ${columns.map((column) => `${literalSql(null, column.type)} AS ${nameOf(column)}`)} WHERE false`;
  return `SELECT * FROM (VALUES ${rows.map((row) => `(${exprsSql(row)})`).join(", ")}) AS listed(${namesOf(columns)})`;
}

function joinSql(join: Join, left: string, right: string): string {
  const condition = exprSql(and(join.conditions));
  if (join.join !== "mark") {
    return `SELECT ${listOf(namesOf(outputOf(join)))} FROM (${left}) ${JOIN_WORDS[join.join]} (${right}) ON ${condition}`;
  }
  const { column, member } = join.mark!;
  const test = member
    ? `${exprSql(member[0])} IN (SELECT ${exprSql(member[1])} FROM (${right}) WHERE ${condition})`
    : `EXISTS (SELECT 1 FROM (${right}) WHERE ${condition})`;
  return `SELECT ${[...namesOf(outputOf(join.left)), `${test} AS ${nameOf(column)}`]} FROM (${left})`;
}

function groupSql({ input, keys, aggregates, grouping }: Aggregate, below: string): string {
  const keyNames = namesOf(keys.map(({ column }) => column));
  const calls = aggregates.map(({ column, expr }) => `${aggregateSql(expr)} AS ${nameOf(column)}`);
  // Without keys there is one row even if nothing above reads an aggregate.
  if (keys.length === 0) return `SELECT ${calls.join(", ") || "count(*)"} FROM (${below})`;
  const keyed = `SELECT ${[...namesOf(outputOf(input)), ...assignments(keys)]} FROM (${below})`;
  if (!grouping) return `SELECT ${[...keyNames, ...calls]} FROM (${keyed}) GROUP BY ${keyNames}`;
  const grouped = new Set(grouping.sets.flat());
  const shown = keys.map(({ column }, index) =>
    grouped.has(index) ? nameOf(column) : `${literalSql(null, column.type)} AS ${nameOf(column)}`,
  );
  const bits = keyNames.map(
    (name, index) => `(${grouped.has(index) ? `grouping(${name})` : 1}::BIGINT << ${keys.length - 1 - index})`,
  );
  const sets = grouping.sets.map((set) => `(${set.map((index) => keyNames[index])})`);
  return `SELECT ${[...shown, ...calls]}, ${bits.join(" + ")} AS ${nameOf(grouping.id)} FROM (${keyed}) GROUP BY GROUPING SETS (${sets})`;
}

function generateSql({ input, rows, columns, outer }: PlanOf<"generate">, below: string): string {
  const kept = namesOf(outputOf(input));
  const list = outer ? "CASE WHEN len(generated) > 0 THEN generated ELSE [NULL] END" : "generated";
  const fields = columns.map((column, index) => `struct_extract(item, 'f${index}') AS ${nameOf(column)}`);
  const listed = `SELECT ${[...kept, `${exprSql(rows)} AS generated`]} FROM (${below})`;
  return `SELECT ${listOf([...kept, ...fields])} FROM (SELECT ${[...kept, `unnest(${list}) AS item`]} FROM (${listed}))`;
}

/** One DuckDB SELECT whose columns are the plan's, named by `nameOf`. */
export function planSql(plan: Plan, scanSql: (scan: Scan) => string): string {
  const sqlOf = (input: Plan): string => planSql(input, scanSql);
  switch (plan.kind) {
    case "scan":
      return scanSql(plan);
    case "values":
      return valuesSql(plan);
    case "kept":
      return `SELECT * FROM ${plan.table}`;
    case "filter":
      return `SELECT * FROM (${sqlOf(plan.input)}) WHERE ${exprSql(plan.predicate)}`;
    case "project":
      return `SELECT ${listOf(assignments(plan.items))} FROM (${sqlOf(plan.input)})`;
    case "join":
      return joinSql(plan, sqlOf(plan.left), sqlOf(plan.right));
    case "aggregate":
      return groupSql(plan, sqlOf(plan.input));
    case "window": {
      const calls = plan.calls.map(
        ({ column, expr, frame }) => `${aggregateSql(expr, overSql(plan, frame))} AS ${nameOf(column)}`,
      );
      return `SELECT ${[...namesOf(outputOf(plan.input)), ...calls]} FROM (${sqlOf(plan.input)})`;
    }
    case "sort":
      return plan.keys.length === 0
        ? sqlOf(plan.input)
        : `SELECT * FROM (${sqlOf(plan.input)}) ORDER BY ${orderSql(plan.keys)}`;
    case "limit":
      return `SELECT * FROM (${sqlOf(plan.input)}) ${plan.count < Number.MAX_SAFE_INTEGER ? `LIMIT ${plan.count}` : ""} OFFSET ${plan.offset}`;
    case "union":
      return unionAll(
        plan.inputs.map(
          (input) =>
            `SELECT ${listOf(assignments(outputOf(input).map((expr, index) => ({ column: plan.columns[index]!, expr }))))} FROM (${sqlOf(input)})`,
        ),
      );
    case "generate":
      return generateSql(plan, sqlOf(plan.input));
  }
}
