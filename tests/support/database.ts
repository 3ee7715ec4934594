import type { Database } from "../../lib/duckdb/database";
import { openDatabase } from "../../lib/duckdb/open-node";

let opening: Promise<Database> | undefined;

/** DuckDB takes seconds to start, so the tests of one process share it. */
export const testDatabase = () => (opening ??= openDatabase());
