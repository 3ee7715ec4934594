import type { CommonTable, Identifier, Query } from "../../sql/ast";
import { semanticError } from "../../types/sql-error";
import type { Environment } from "../environment";
import { assign, outputOf, passOn, project, type Plan } from "../plan";
import { bindOrdering, sortAndLimit } from "./ordering";
import type { Bound, QueryContext } from "./scope";
import { bindSelect } from "./select";
import { bindSetOperation, bindValues } from "./set-operations";

export const topContext = (environment: Environment): QueryContext => ({
  environment,
  commonTables: new Map(),
  outer: [],
  expanding: [],
  expansions: { count: 0 },
});

/** Each WITH query sees those before it. It is bound afresh wherever it is used, as Hive inlines it. */
export function withCommonTables(definitions: CommonTable[], outside: QueryContext): QueryContext {
  return definitions.reduce((context, definition, index) => {
    const { name, span } = definition.name;
    if (definitions.slice(0, index).some((earlier) => earlier.name.name === name))
      throw semanticError("bind.duplicateAlias", { name }, { span });
    return { ...context, commonTables: new Map(context.commonTables).set(name, { definition, context }) };
  }, outside);
}

const bound = (plan: Plan, qualifier?: string): Bound => ({
  plan,
  scope: outputOf(plan).map((column) => ({ qualifier, name: column.name, expr: column })),
});

/** A subquery under its alias, with its first columns renamed if `names` are given. */
export function nameSubquery(plan: Plan, alias: string | undefined, names: Identifier[]): Bound {
  const columns = outputOf(plan);
  if (names.length > columns.length) {
    throw semanticError(
      "bind.aliasCount",
      { given: names.length, count: columns.length },
      { span: names.at(-1)!.span },
    );
  }
  return bound(
    {
      ...project(
        plan,
        columns.map((column, index) => assign(column, names[index]?.name)),
      ),
      alias,
    },
    alias,
  );
}

export function bindQuery(query: Query, outside: QueryContext): Bound {
  const context = withCommonTables(query.with, outside);
  const { body } = query;
  if (body.kind === "select") return bound(bindSelect(body, query, context));
  const { plan, scope } =
    body.kind === "query"
      ? bindQuery(body, context)
      : bound(body.kind === "values" ? bindValues(body, context) : bindSetOperation(body, context));
  const ordering = bindOrdering(query, outputOf(plan).map(passOn), { query: context, scope, clause: "ORDER BY" });
  return bound(sortAndLimit(plan, ordering, query.limit));
}
