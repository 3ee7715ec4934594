import type { Call, Identifier, Query, Select } from "../../sql/ast";
import { message } from "../../types/message";
import { at, semanticError } from "../../types/sql-error";
import { arrayOf } from "../../types/sql-type";
import { call, newColumn } from "../expr";
import type { PlanOf } from "../plan";
import { findFunction, resolveCall } from "./calls";
import { bindExpression, type ExpressionContext } from "./expressions";

/** A table function in the select list allows no clause that needs a shuffle, except ORDER BY. */
export function checkTableFunctionIsAlone({ name, span }: Call, select: Select, query: Query): void {
  const used = {
    DISTINCT: select.distinct,
    "GROUP BY": select.groupBy.length > 0,
    "DISTRIBUTE BY": query.distributeBy.length > 0,
    "SORT BY": query.sortBy.length > 0,
  };
  const [clause] = Object.entries(used).find(([, isUsed]) => isUsed) ?? [];
  if (clause)
    throw semanticError(
      "bind.besideTableFunction",
      { name, clause },
      { span, hint: message("bind.hint.lateralView", { name }) },
    );
}

/** A call such as `explode(tags)`, ready to be put over its input. */
export function bindTableFunction(
  syntax: Call,
  aliases: Identifier[],
  context: ExpressionContext,
): Omit<PlanOf<"generate">, "input"> {
  return at(syntax.span, () => {
    const { environment } = context.query;
    const { name } = syntax;
    const definition = findFunction(environment, name);
    if (definition.kind !== "table") throw semanticError("bind.notTableFunction", { name });
    if (syntax.over || syntax.distinct)
      throw semanticError("bind.notAggregate", { name, modifier: syntax.over ? "OVER" : "DISTINCT" });
    const { resolved, args } = resolveCall(
      environment,
      definition,
      name,
      syntax.args.map((arg) => bindExpression(arg, context)),
    );
    if (aliases.length > 0 && aliases.length !== resolved.columns.length) {
      throw semanticError("bind.aliasCount", { given: aliases.length, count: resolved.columns.length });
    }
    return {
      kind: "generate",
      rows: call(name, args, arrayOf({ kind: "struct", fields: resolved.columns }), resolved.sql),
      columns: resolved.columns.map((field, index) => newColumn(aliases[index]?.name ?? field.name, field.type)),
      outer: false,
    };
  });
}
