import { createRequire } from "node:module";
import type * as DuckDB from "@duckdb/duckdb-wasm/blocking";
import { Database } from "./database";

/** Starts the same WASM build that the page runs. */
export async function openDatabase(): Promise<Database> {
  const require = createRequire(import.meta.url);
  const duckdb: typeof DuckDB = require("@duckdb/duckdb-wasm/blocking");
  const bundle = { mainModule: require.resolve("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm"), mainWorker: "" };
  const bindings = await duckdb.createDuckDB({ mvp: bundle, eh: bundle }, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
  await bindings.instantiate(() => {});
  return new Database(bindings);
}
