import type { CommonTable, Identifier, Query } from "../../sql/ast";
import { semanticError } from "../../types/sql-error";
import type { Environment } from "../environment";
import { assign, outputOf, passOn, project, type Plan } from "../plan";
import { bindOrdering, sortAndLimit } from "./ordering";
import { repeatedName, type Bound, type QueryContext } from "./scope";
import { bindSelect } from "./select";
import { bindSetOperation, bindValues } from "./set-operations";

export const topContext = (environment: Environment): QueryContext => ({
  environment,
  commonTables: new Map(),
  outer: [],
  expanding: [],
  expansions: { count: 0 },
});

/** A WITH query is bound afresh wherever it is used, as Hive inlines it. */
export function withCommonTables(definitions: CommonTable[], outside: QueryContext): QueryContext {
  const again = repeatedName(definitions.map(({ name }) => name));
  if (again) throw semanticError("bind.duplicateAlias", { name: again.name }, { span: again.span });
  const seeing = (visible: CommonTable[], inside: CommonTable[]): QueryContext => {
    const entries = visible.map((definition, index) => ({
      definition,
      get context(): QueryContext {
        const { name, span } = definition.name;
        if (inside.includes(definition)) throw semanticError("bind.cycle", { name }, { span });
        const seen = outside.environment.semantics.commonTablesSeeAll ? visible : visible.slice(0, index);
        return seeing(seen, [...inside, definition]);
      },
    }));
    const named = entries.map((entry) => [entry.definition.name.name, entry] as const);
    return { ...outside, commonTables: new Map([...outside.commonTables, ...named]) };
  };
  return seeing(definitions, []);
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
