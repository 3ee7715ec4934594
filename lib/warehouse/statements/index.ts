import type { Statement } from "../../sql/statement";
import type { Context, Effect, Handler } from "../handler";
import { alterTable } from "./alter-table";
import { analyze } from "./analyze";
import { createTable } from "./create-table";
import { createDatabase, createExternalSchema, dropDatabase, dropSchema, use } from "./databases";
import { createFunction, createMacro, createView, dropFunction } from "./definitions";
import { describe } from "./describe";
import { dfs } from "./dfs";
import { dropTable, truncate } from "./drop";
import { insert, rowChange } from "./insert";
import { load } from "./load";
import { query } from "./query";
import { repair } from "./repair";
import { reset, set } from "./set";
import { show } from "./show";

const HANDLERS: { [Kind in Statement["kind"]]: Handler<Kind> } = {
  alterTable,
  analyze,
  createDatabase,
  createExternalSchema,
  createFunction,
  createMacro,
  createTable,
  createView,
  describe,
  dfs,
  dropDatabase,
  dropFunction,
  dropSchema,
  dropTable,
  insert,
  load,
  query,
  repair,
  reset,
  rowChange,
  set,
  show,
  truncate,
  use,
};

export const STATEMENT_KINDS = Object.keys(HANDLERS) as Statement["kind"][];

export async function perform(statement: Statement, context: Context): Promise<Effect> {
  return (HANDLERS[statement.kind] as Handler<Statement["kind"]>)(statement, context);
}
