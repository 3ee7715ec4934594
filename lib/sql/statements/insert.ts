import type { Relation } from "../ast";
import type { Cursor } from "../cursor";
import { parseQueryBody, parseWith, seesSubquery } from "../queries";
import { parseFrom, parseOptionalNames, parseTableName } from "../relations";
import type { InsertBranch, InsertTarget, Statement } from "../statement";
import { parseIfNotExists, parseOptionalPartition, parseStorage } from "./clauses";

function parseTarget(cursor: Cursor, overwrite: boolean): InsertTarget {
  // The simulated cluster has one file system, so LOCAL changes nothing.
  if (overwrite && (cursor.accept("LOCAL", "DIRECTORY") || cursor.accept("DIRECTORY"))) {
    return { kind: "directory", path: cursor.string(), storage: parseStorage(cursor) };
  }
  if (overwrite) cursor.expect("TABLE");
  else cursor.accept("TABLE");
  const table = parseTableName(cursor);
  const partition = parseOptionalPartition(cursor);
  const ifNotExists = overwrite && parseIfNotExists(cursor);
  const columns = overwrite || seesSubquery(cursor) ? [] : parseOptionalNames(cursor);
  return { kind: "table", table, partition, ifNotExists, columns };
}

function parseBranch(cursor: Cursor, from?: Relation): InsertBranch {
  const overwrite = cursor.expectOne("INTO", "OVERWRITE") === "OVERWRITE";
  return { overwrite, target: parseTarget(cursor, overwrite), query: parseQueryBody(cursor, [], from) };
}

/** A query or an INSERT. Either may open with WITH, and in Hive with FROM. */
export function parseQueryOrInsert(cursor: Cursor): Statement {
  const common = parseWith(cursor);
  if (!cursor.grammar.hiveClauses) return parseQueryBody(cursor, common);
  const from = cursor.accept("FROM") ? parseFrom(cursor) : undefined;
  if (!cursor.accept("INSERT")) return parseQueryBody(cursor, common, from);
  const branches = [parseBranch(cursor, from)];
  while (from && cursor.accept("INSERT")) branches.push(parseBranch(cursor, from));
  return { kind: "insert", with: common, branches };
}
