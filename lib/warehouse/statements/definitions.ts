import { sampleClasses } from "../../functions/hive/sample-classes";
import { bindExpression } from "../../plan/bind/expressions";
import { bindQuery, topContext } from "../../plan/bind/query";
import { databaseOf, findTable } from "../../plan/environment";
import { idsOf, newColumn, usesAny } from "../../plan/expr";
import { outputOf } from "../../plan/plan";
import { qualifiedName, withEntry, withTable, type View } from "../../storage/catalog";
import { message } from "../../types/message";
import { semanticError, unsupported } from "../../types/sql-error";
import type { Handler } from "../handler";
import { checkDistinct } from "./create-table";

export const createView: Handler<"createView"> = (
  { view: name, ifNotExists, replace, columns: names, comment, properties, query, text },
  { state, environment },
) => {
  const existing = findTable(environment, name);
  if (existing && ifNotExists) return {};
  if (existing && (!replace || existing.kind !== "view"))
    throw semanticError("table.exists", { name: name.name }, { span: name.span });
  const identity = { database: databaseOf(environment, name), name: name.name };
  const output = outputOf(bindQuery(query, { ...topContext(environment), expanding: [qualifiedName(identity)] }).plan);
  if (names.length > 0 && names.length !== output.length)
    throw semanticError("bind.aliasCount", { given: names.length, count: output.length }, { span: name.span });
  const columns = output.map((column, index) => ({
    name: names[index]?.name ?? column.name,
    type: column.type,
    comment: names[index]?.comment,
  }));
  checkDistinct(columns);
  const source = { query, text, sourceNames: output.map((column) => column.name), sourceDatabase: state.database };
  const view: View = {
    kind: "view",
    ...identity,
    columns,
    properties: { ...(comment !== undefined && { comment }), ...properties },
    ...source,
  };
  return { state: { catalog: withTable(state.catalog, view) } };
};

export const createMacro: Handler<"createMacro"> = ({ name: { name }, parameters, body }, { state, environment }) => {
  checkDistinct(parameters);
  const scope = parameters.map((parameter) => ({
    name: parameter.name,
    expr: newColumn(parameter.name, parameter.type),
  }));
  const bound = bindExpression(body, {
    query: { ...topContext(environment), expanding: [`${name}()`] },
    scope,
    clause: "CREATE TEMPORARY MACRO",
  });
  const unused = parameters.find((_, index) => !usesAny(bound, idsOf([scope[index]!.expr])));
  if (unused) throw semanticError("function.unusedParameter", { name: unused.name }, { span: unused.span });
  return { state: { functions: withEntry(state.functions, name, { kind: "macro", parameters, body }) } };
};

export const createFunction: Handler<"createFunction"> = ({ name, className }, { state }) => {
  const definition = sampleClasses.get(className);
  if (!definition) {
    const hint = message("function.hint.sampleClasses", { names: [...sampleClasses.keys()].join(", ") });
    // Any class but Hive's own would need a jar first, on a real cluster too.
    if (!className.startsWith("org.apache.")) throw semanticError("function.noClass", { className }, { hint });
    throw unsupported(message("feature.javaClass", { className }), { hint });
  }
  return { state: { functions: withEntry(state.functions, name.name, definition) } };
};

export const dropFunction: Handler<"dropFunction"> = ({ name: { name, span } }, { state, environment }) => {
  if (!state.functions.has(name) && environment.library.functions.has(name))
    throw semanticError("function.dropBuiltIn", { name }, { span });
  return { state: { functions: withEntry(state.functions, name, undefined) } };
};
