import { DEFAULT_DATABASE, tablesIn, withEntry, type Database } from "../../storage/catalog";
import { childrenOf, makeDirectories } from "../../storage/file-store";
import { joinPath, normalizePath, WAREHOUSE_ROOT } from "../../storage/paths";
import type { Identifier } from "../../sql/ast";
import { message } from "../../types/message";
import { semanticError } from "../../types/sql-error";
import { didYouMean } from "../../types/suggest";
import { info, type Handler } from "../handler";
import type { State } from "../state";
import { removeLocations, withoutTableAndFiles } from "./drop";

const ROLE_ARN = /^arn:aws[\w-]*:iam::\d{12}:role\/[\w+=.@/-]+$/;

export function requireDatabase({ catalog }: State, { name, span }: Identifier): Database {
  const database = catalog.databases.get(name);
  if (!database)
    throw semanticError("bind.noDatabase", { name }, { span, hint: didYouMean(name, catalog.databases.keys()) });
  return database;
}

const withDatabase = (state: State, name: string, database: Database | undefined): State => ({
  ...state,
  catalog: { ...state.catalog, databases: withEntry(state.catalog.databases, name, database) },
});

const withSchema = (state: State, name: string, database: string | undefined): State => ({
  ...state,
  catalog: { ...state.catalog, schemas: withEntry(state.catalog.schemas, name, database) },
});

function withoutDatabase(state: State, { name, span }: Identifier, cascade: boolean): State {
  const tables = tablesIn(state.catalog, name);
  if (tables.length > 0 && !cascade)
    throw semanticError(
      "database.notEmpty",
      { name, count: tables.length },
      { span, hint: message("database.hint.cascade") },
    );
  return withDatabase(tables.reduce(withoutTableAndFiles, state), name, undefined);
}

export const createDatabase: Handler<"createDatabase"> = (
  { name: { name, span }, ifNotExists, comment, location: given, properties },
  { state },
) => {
  if (state.catalog.databases.has(name)) {
    if (ifNotExists) return {};
    throw semanticError("database.exists", { name }, { span });
  }
  if (!/^\w+$/.test(name)) throw semanticError("table.badName", { name }, { span });
  const location = given === undefined ? joinPath(WAREHOUSE_ROOT, `${name}.db`) : normalizePath(given);
  return {
    state: {
      ...withDatabase(state, name, { name, location, comment, properties }),
      files: makeDirectories(state.files, [location]),
    },
  };
};

export const dropDatabase: Handler<"dropDatabase"> = ({ name, ifExists, cascade }, { state }) => {
  if (ifExists && !state.catalog.databases.has(name.name)) return {};
  const database = requireDatabase(state, name);
  if (database === DEFAULT_DATABASE) throw semanticError("database.dropDefault", {}, { span: name.span });
  const dropped = withoutDatabase(state, name, cascade);
  // Files that an external table left behind stay.
  const files =
    childrenOf(dropped.files, database.location).length === 0
      ? removeLocations(dropped.files, [database])
      : dropped.files;
  return {
    state: { ...dropped, files, database: state.database === name.name ? DEFAULT_DATABASE.name : state.database },
  };
};

export const use: Handler<"use"> = ({ name }, { state }) => ({
  state: { database: requireDatabase(state, name).name },
});

export const createExternalSchema: Handler<"createExternalSchema"> = (
  { name: { name, span }, ifNotExists, database, role, createDatabase: create },
  { state },
) => {
  if (role && !role.arn.split(",").every((arn) => ROLE_ARN.test(arn)))
    throw semanticError("schema.badRole", {}, { span: role.span });
  if (state.catalog.schemas.has(name)) {
    if (ifNotExists) return {};
    throw semanticError("schema.exists", { name }, { span });
  }
  const known = state.catalog.databases.has(database);
  if (!known && !create)
    throw semanticError("schema.noDatabase", { database }, { span, hint: message("schema.hint.createDatabase") });
  const withCatalog = known
    ? state
    : withDatabase(state, database, { name: database, location: WAREHOUSE_ROOT, properties: {} });
  return { state: withSchema(withCatalog, name, database), notices: [info("schema.created", { name, database })] };
};

export const dropSchema: Handler<"dropSchema"> = (
  { name, ifExists, cascade, dropDatabase: andDatabase },
  { state },
) => {
  const database = state.catalog.schemas.get(name.name);
  if (database === undefined) {
    if (ifExists) return {};
    throw semanticError("bind.noSchema", { name: name.name }, { span: name.span });
  }
  const dropped = withSchema(state, name.name, undefined);
  if (!andDatabase) return { state: dropped, notices: [info("schema.dropped", { name: name.name, database })] };
  return { state: withoutDatabase(dropped, { ...name, name: database }, cascade) };
};
