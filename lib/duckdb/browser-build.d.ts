// The package ships this file but leaves it out of its exports; lib/cli/site/assets.ts points the bundler at it.
declare module "@duckdb/duckdb-wasm/dist/duckdb-browser-blocking.mjs" {
  export * from "@duckdb/duckdb-wasm/blocking";
  export const BROWSER_RUNTIME: import("@duckdb/duckdb-wasm/blocking").DuckDBRuntime;
}
