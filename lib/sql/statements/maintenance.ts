import type { Cursor } from "../cursor";
import { parseTableName } from "../relations";
import type { Statement } from "../statement";
import { parseIfExists, parseOptionalPartition } from "./clauses";

export function parseDrop(cursor: Cursor): Statement {
  if (cursor.accept("TEMPORARY")) {
    const macro = cursor.expectOne("MACRO", "FUNCTION") === "MACRO";
    return { kind: "dropFunction", macro, ifExists: parseIfExists(cursor), name: cursor.identifier() };
  }
  const object = cursor.expectOne("TABLE", "VIEW", "DATABASE", "SCHEMA");
  const ifExists = parseIfExists(cursor);
  if (object === "DATABASE" || object === "SCHEMA") {
    const name = cursor.identifier();
    return { kind: "dropDatabase", name, ifExists, cascade: cursor.acceptOne("CASCADE", "RESTRICT") === "CASCADE" };
  }
  const table = parseTableName(cursor);
  // There is no trash here, so every drop purges.
  if (object === "TABLE") cursor.accept("PURGE");
  return { kind: "dropTable", table, ifExists, view: object === "VIEW" };
}

export function parseTruncate(cursor: Cursor): Statement {
  cursor.accept("TABLE");
  const table = parseTableName(cursor);
  const partition = parseOptionalPartition(cursor);
  cursor.refuse(["COLUMNS", "FORCE"], "TRUNCATE … ");
  return { kind: "truncate", table, partition };
}

export function parseRepair(cursor: Cursor): Statement {
  const apply = cursor.accept("REPAIR");
  cursor.expect("TABLE");
  const table = parseTableName(cursor);
  const mode = cursor.acceptOne("ADD", "DROP", "SYNC");
  if (mode) cursor.expect("PARTITIONS");
  cursor.refuse(["PARTITION", "("], "MSCK … ");
  return { kind: "repair", table, apply, add: mode !== "DROP", drop: mode === "DROP" || mode === "SYNC" };
}

export function parseLoad(cursor: Cursor): Statement {
  cursor.expect("DATA");
  const local = cursor.accept("LOCAL");
  cursor.expect("INPATH");
  const path = cursor.string();
  const overwrite = cursor.accept("OVERWRITE");
  cursor.expect("INTO", "TABLE");
  const table = parseTableName(cursor);
  const partition = parseOptionalPartition(cursor);
  cursor.refuse(["INPUTFORMAT"], "LOAD DATA … ");
  return { kind: "load", path, local, overwrite, table, partition };
}

export function parseAnalyze(cursor: Cursor): Statement {
  cursor.expect("TABLE");
  const table = parseTableName(cursor);
  const partition = parseOptionalPartition(cursor);
  cursor.refuse(["CACHE METADATA"], "ANALYZE … ");
  cursor.expect("COMPUTE", "STATISTICS");
  const noScan = cursor.accept("NOSCAN");
  const forColumns = !noScan && cursor.accept("FOR", "COLUMNS");
  const columns = forColumns ? (cursor.seesName() ? cursor.list(() => cursor.identifier()) : []) : undefined;
  return { kind: "analyze", table, partition, noScan, columns };
}

/** Only the target matters: these need a transactional table, and there is none. */
export function parseRowChange(cursor: Cursor): Statement {
  const verb = cursor.peek(-1).key;
  if (verb !== "UPDATE") cursor.expect(verb === "DELETE" ? "FROM" : "INTO");
  const table = parseTableName(cursor);
  cursor.rest();
  return { kind: "rowChange", verb, table };
}
