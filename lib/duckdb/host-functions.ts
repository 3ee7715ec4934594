import type { DuckDBBindings, DuckDBConnection } from "@duckdb/duckdb-wasm/blocking";

export function installFunctions(bindings: DuckDBBindings, connection: DuckDBConnection): void {
  void bindings;
  void connection;
}
