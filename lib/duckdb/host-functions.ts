import type { DuckDBBindings, DuckDBConnection } from "@duckdb/duckdb-wasm/blocking";
import { Float64, Int32, Utf8 } from "apache-arrow";
import { hostEntryPoint, queryState } from "../functions/host";
import { callHostFunction } from "./host-call";

const RESULT_TYPES = [
  ["INTEGER", new Int32()],
  ["DOUBLE", new Float64()],
  ["VARCHAR", new Utf8()],
] as const;

/** Gives DuckDB one entry point for each result type. Its first argument names the JavaScript function to run. */
export function installFunctions(_bindings: DuckDBBindings, connection: DuckDBConnection): void {
  for (const [type, arrowType] of RESULT_TYPES)
    connection.createScalarFunction(hostEntryPoint(type), arrowType, () => {});
  // The stock dispatcher garbles string results and decodes every argument, so ours takes its place.
  globalThis.DUCKDB_RUNTIME.callScalarUDF = callHostFunction;
}

/** Call before each query, so that `rand(seed)` starts its sequence again. */
export function resetFunctionState(): void {
  queryState.clear();
}
