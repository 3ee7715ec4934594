import type { Dialect } from "../../types/dialect";
import { message, type MessageCode } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import type { Cursor } from "../cursor";

interface Refusal {
  /** Comma-separated openings of statements that the real engine has, or had. */
  openings: string;
  hint?: MessageCode;
}

const REFUSALS: Record<Dialect, Refusal[]> = {
  hive: [
    {
      openings: "CREATE INDEX, ALTER INDEX, DROP INDEX, SHOW INDEX, SHOW INDEXES, SHOW FORMATTED",
      hint: "syntax.hint.indexes",
    },
    {
      openings: `ADD JAR, ADD JARS, ADD FILE, ADD FILES, ADD ARCHIVE, ADD ARCHIVES, LIST, DELETE JAR, DELETE FILE,
        DELETE ARCHIVE, CREATE FUNCTION, DROP FUNCTION, RELOAD`,
      hint: "syntax.hint.java",
    },
    {
      openings: `CREATE TRANSACTIONAL, CREATE MANAGED, START TRANSACTION, COMMIT, ROLLBACK, SHOW TRANSACTIONS,
        SHOW COMPACTIONS, ABORT`,
      hint: "syntax.hint.acid",
    },
    { openings: "EXPLAIN", hint: "syntax.hint.explain" },
    {
      openings: `CREATE MATERIALIZED VIEW, ALTER MATERIALIZED VIEW, DROP MATERIALIZED VIEW, SHOW MATERIALIZED VIEWS,
        ALTER VIEW, ALTER DATABASE, ALTER SCHEMA, CREATE ROLE, DROP ROLE, GRANT, REVOKE, SHOW GRANT, SHOW ROLE, SHOW ROLES,
        SHOW CURRENT, SHOW PRINCIPALS, SHOW LOCKS, SHOW CONF, SHOW TABLE EXTENDED, SHOW EXTENDED, SHOW SORTED,
        SHOW CREATE DATABASE, LOCK, UNLOCK, EXPORT, IMPORT, REPL, KILL QUERY, PREPARE, EXECUTE, SOURCE, !,
        CREATE SCHEDULED QUERY, CREATE CONNECTOR, CREATE REMOTE, CREATE RESOURCE PLAN`,
    },
  ],
  redshift: [
    { openings: "EXPLAIN", hint: "syntax.hint.explain" },
    {
      openings: `CREATE TABLE, CREATE TEMP, CREATE TEMPORARY, CREATE LOCAL, CREATE SCHEMA, CREATE DATABASE, CREATE VIEW,
        CREATE OR REPLACE, CREATE MATERIALIZED VIEW, CREATE FUNCTION, CREATE PROCEDURE, CREATE USER, CREATE GROUP,
        CREATE ROLE, CREATE EXTERNAL VIEW, CREATE EXTERNAL FUNCTION, ALTER SCHEMA, ALTER DATABASE, ALTER USER, ALTER GROUP,
        ALTER DEFAULT, DROP VIEW, DROP MATERIALIZED VIEW, DROP DATABASE, DROP FUNCTION, DROP USER, INSERT, UPDATE, DELETE,
        MERGE, COPY, UNLOAD, VACUUM, ANALYZE, TRUNCATE, REFRESH, GRANT, REVOKE, SET, RESET, SHOW, BEGIN, START, COMMIT, END,
        ROLLBACK, ABORT, CALL, CANCEL, COMMENT, DECLARE, FETCH, CLOSE, PREPARE, EXECUTE, DEALLOCATE, LOCK, USE`,
      hint: "syntax.hint.spectrumOnly",
    },
  ],
};

/** Throws if the statement is one that the engine has and Shuffle Lab does not. */
export function refuseByName(cursor: Cursor): void {
  for (const { openings, hint } of REFUSALS[cursor.grammar.dialect]) {
    for (const opening of openings.split(/,\s*/)) {
      const keys = opening.split(" ");
      if (!cursor.sees(...keys)) continue;
      const span = cursor.spanOf(cursor.peek(), cursor.peek(keys.length - 1));
      throw unsupported(opening, { span, hint: hint && message(hint) });
    }
  }
}
