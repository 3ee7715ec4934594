import { duckType, literalSql } from "../../functions/duck-sql";

import { isComplex } from "../../types/sql-type";
import { columnsIn, isDeterministic, placeholder, type CallExpr, type Column, type Expr } from "../../plan/expr";

/** An argument longer than this is not written twice, or nested calls would double in size at each level. */
const LONGEST_REPEATED = 400;

export const nameOf = (column: Column): string => `c${column.id}`;

/** DuckDB wants at least one column. */
export const listOf = (items: string[]): string => items.join(", ") || "1";

function fill(template: string, args: string[], over = ""): string {
  return template.replace(/\0(\d+|over)\0/g, (_, slot: string) => (slot === "over" ? over : args[Number(slot)]!));
}

function callSql(expr: CallExpr, depth: number): string {
  // DuckDB drops the type of a call that it can see is NULL, and host functions need one.
  const typed = expr.template.includes("host_");
  const args = expr.args.map((arg) => {
    const sql = exprSql(arg, depth + 1);
    return typed && arg.kind === "call" ? `CAST(${sql} AS ${duckType(arg.type)})` : sql;
  });
  // try() refuses random() and error(), and must not swallow an argument's own error.
  const guarded = expr.template.includes("try(");
  const mustBind = (arg: Expr, index: number): boolean => {
    if (arg.kind !== "call") return false;
    const repeated = expr.template.split(placeholder(index)).length > 2;
    const unsafe = !isDeterministic(arg);
    return (
      (repeated && (unsafe || args[index]!.length > LONGEST_REPEATED)) ||
      (guarded && (unsafe || args[index]!.includes("error(")))
    );
  };
  const bound = expr.args.flatMap((arg, index) => (mustBind(arg, index) ? [index] : []));
  if (bound.length === 0) return `(${fill(expr.template, args)})`;
  const variable = `bound${depth}`;
  const body = fill(
    expr.template,
    args.map((sql, index) => (bound.includes(index) ? `struct_extract(${variable}, 'a${index}')` : sql)),
  );
  return `(list_transform([{${bound.map((index) => `a${index}: ${args[index]}`).join(", ")}}], lambda ${variable}: ${body})[1])`;
}

export function exprSql(expr: Expr, depth = 0): string {
  if (expr.kind === "column") return nameOf(expr);
  if (expr.kind === "literal") return literalSql(expr.value, expr.type);
  // A call that DuckDB can see is NULL would lose its type, and be stored as an INTEGER.
  return isComplex(expr.type) || columnsIn(expr).length === 0
    ? `CAST(${callSql(expr, depth)} AS ${duckType(expr.type)})`
    : callSql(expr, depth);
}

export const exprsSql = (exprs: Expr[]): string[] => exprs.map((expr) => exprSql(expr));

/** An aggregate or window call, which cannot go inside a lambda. */
export const aggregateSql = (expr: CallExpr, over = ""): string =>
  `(${fill(expr.template, exprsSql(expr.args), over)})`;

/** As a balanced tree, since DuckDB recurses once for each level. */
export function unionAll(selects: string[]): string {
  if (selects.length === 1) return selects[0]!;
  const half = selects.length >> 1;
  return `(${unionAll(selects.slice(0, half))}) UNION ALL (${unionAll(selects.slice(half))})`;
}
