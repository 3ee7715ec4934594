import { LIMITS } from "../../types/limits";
import type { Span } from "../../types/span";
import { limitError, semanticError } from "../../types/sql-error";
import type { QueryContext } from "./scope";

/** The context inside a view, macro or WITH query that is about to be written out in place. */
export function expand(context: QueryContext, name: string | undefined, span: Span): QueryContext {
  if (name !== undefined && context.expanding.includes(name)) throw semanticError("bind.cycle", { name }, { span });
  if (++context.expansions.count > LIMITS.expansions)
    throw limitError("limit.expansions", { limit: LIMITS.expansions }, { span });
  return { ...context, outer: [], expanding: name === undefined ? context.expanding : [...context.expanding, name] };
}
