import { raiseSql } from "../../functions/raise";
import type { Expression } from "../../sql/ast";
import { message } from "../../types/message";
import { semanticError, unsupported } from "../../types/sql-error";
import { BIGINT, BOOLEAN } from "../../types/sql-type";
import {
  call,
  columnsIn,
  conjunctsOf,
  idsOf,
  newColumn,
  substitute,
  type CallExpr,
  type Column,
  type Expr,
} from "../expr";
import { assign, filter, outputOf, type Aggregate, type Join, type Plan } from "../plan";
import { applyOperator } from "./calls";
import { decorrelate } from "./decorrelate";
import { bindExpression, type ExpressionContext } from "./expressions";
import { bindQuery } from "./query";

/** A subquery as the join that computes it, still waiting for the rows on its left. */
export type SubqueryJoin = Omit<Join, "left">;

type Subquery = Extract<Expression, { kind: "subquery" | "exists" | "inSubquery" }>;

export const countRows = (): CallExpr => call("count", [], BIGINT, () => "count(*)");

/** The subquery as one expression over an aggregate that has exactly one row. */
function asSingleRow(plan: Plan): { aggregate: Aggregate; value: Expr } {
  if (plan.kind === "project" && plan.input.kind === "aggregate" && plan.input.keys.length === 0) {
    return { aggregate: plan.input, value: plan.items[0]!.expr };
  }
  const [column] = outputOf(plan);
  const first = assign(call("first", [column!], column!.type, ([sql]) => `first(${sql})`));
  const rows = assign(countRows());
  return {
    aggregate: {
      kind: "aggregate",
      input: plan,
      keys: [],
      aggregates: [first, rows].map((item) => ({ ...item, distinct: false })),
    },
    value: call(
      "scalar",
      [first.column, rows.column],
      column!.type,
      ([value, count]) => `CASE WHEN ${count} > 1 THEN ${raiseSql("bind.manyRows")} ELSE ${value} END`,
    ),
  };
}

/** An outer row with no match gets NULL from the join, where the subquery would have counted 0. */
function withEmptyCounts(value: Expr, { aggregates }: Aggregate): Expr {
  const collection = aggregates.find(({ expr }) => expr.name.startsWith("collect_"));
  if (collection) throw unsupported(message("feature.correlation"));
  const counts = aggregates.filter(({ expr }) => expr.name === "count" || expr.name === "regr_count");
  return substitute(
    value,
    new Map(
      counts.map(({ column }) => [
        column.id,
        call("coalesce", [column], column.type, ([sql]) => `coalesce(${sql}, 0)`),
      ]),
    ),
  );
}

function memberPair(value: Expr, columns: Column[], context: ExpressionContext): [Expr, Expr] {
  if (columns.length !== 1) {
    if (value.type.kind === "struct") throw unsupported("(a, b) IN (SELECT …)");
    throw semanticError("bind.subqueryColumns", { count: columns.length });
  }
  return (applyOperator(context.query.environment, "=", [value, columns[0]!]) as CallExpr).args as [Expr, Expr];
}

/** Queues the join that computes a subquery, and gives the expression that reads its value. */
export function bindSubquery(syntax: Subquery, context: ExpressionContext): Expr {
  if (!context.subqueries) throw unsupported(message("feature.subqueryIn", { clause: context.clause }));
  const { plan } = bindQuery(syntax.query, { ...context.query, outer: context.scope });
  const outer = idsOf(context.scope.flatMap((entry) => columnsIn(entry.expr)));
  const base = { kind: "join" as const, hinted: [], span: syntax.span };
  const columns = outputOf(plan);
  if (syntax.kind === "subquery") {
    if (columns.length !== 1) throw semanticError("bind.subqueryColumns", { count: columns.length });
    const { aggregate, value } = asSingleRow(plan);
    const { plan: right, conditions } = decorrelate(aggregate, outer, true);
    context.subqueries.push({ ...base, join: conditions.length > 0 ? "left" : "inner", right, conditions });
    return conditions.length > 0 ? withEmptyCounts(value, aggregate) : value;
  }
  const member =
    syntax.kind === "inSubquery" ? memberPair(bindExpression(syntax.value, context), columns, context) : undefined;
  const { plan: right, conditions } = decorrelate(plan, outer, false);
  const column = newColumn(syntax.kind === "exists" ? "exists" : "in", BOOLEAN);
  context.subqueries.push({ ...base, join: "mark", right, conditions, mark: { column, member } });
  return column;
}

export const joinSubqueries = (input: Plan, subqueries: SubqueryJoin[]): Plan =>
  subqueries.reduce<Plan>((left, subquery) => ({ ...subquery, left }), input);

/** Filters by a predicate that may read subqueries. A bare IN, EXISTS or NOT EXISTS becomes a semi or anti join. */
export function filterWithSubqueries(input: Plan, predicate: Expr, subqueries: SubqueryJoin[]): Plan {
  const conjuncts = new Set(conjunctsOf(predicate));
  const joins = subqueries.map((subquery): SubqueryJoin => {
    const { mark, ...plain } = subquery;
    const isMark = (expr: Expr): boolean => expr.kind === "column" && expr.id === mark?.column.id;
    const isNotMark = (expr: Expr): boolean => expr.kind === "call" && expr.name === "not" && isMark(expr.args[0]!);
    const test = [...conjuncts].find((conjunct) => isMark(conjunct) || (isNotMark(conjunct) && !mark?.member));
    if (!test) return subquery;
    conjuncts.delete(test);
    const equality = mark?.member ? [call("=", mark.member, BOOLEAN, ([left, right]) => `${left} = ${right}`)] : [];
    return { ...plain, join: isMark(test) ? "semi" : "anti", conditions: [...equality, ...plain.conditions] };
  });
  return filter(joinSubqueries(input, joins), [...conjuncts]);
}
