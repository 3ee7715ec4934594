import type { DuckDBBindings, DuckDBConnection } from "@duckdb/duckdb-wasm/blocking";
import { Int32, Type, Utf8, type DataType } from "apache-arrow";
import { hostEntryPoint, queryState } from "../functions/host";
import { callHostFunction } from "./host-call";
import { useArithmetic } from "./overflow";

const RESULT_TYPES = [
  ["INTEGER", new Int32()],
  // DuckDB-WASM reads only the type’s id, and takes the id of Arrow’s own Float64 for a FLOAT.
  ["DOUBLE", { typeId: Type.Float64 } as unknown as DataType],
  ["VARCHAR", new Utf8()],
] as const;

/** Gives DuckDB one entry point for each result type. Its first argument names the JavaScript function to run. */
export function installFunctions(_bindings: DuckDBBindings, connection: DuckDBConnection): void {
  for (const [type, arrowType] of RESULT_TYPES)
    connection.createScalarFunction(hostEntryPoint(type), arrowType, () => {});
  // The stock dispatcher garbles string results and decodes every argument, so ours takes its place.
  globalThis.DUCKDB_RUNTIME.callScalarUDF = callHostFunction;
  useArithmetic(connection, "exact");
}

/** Call before each query, so that `rand(seed)` starts its sequence again. */
export function resetFunctionState(): void {
  queryState.clear();
}
