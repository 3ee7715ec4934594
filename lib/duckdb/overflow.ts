import type { DuckDBConnection } from "@duckdb/duckdb-wasm/blocking";
import { mayOverflow, OVERFLOW_MACROS } from "../functions/overflow";

type Mode = keyof typeof OVERFLOW_MACROS;

const modes = new WeakMap<DuckDBConnection, Mode>();

export function useArithmetic(connection: DuckDBConnection, mode: Mode): void {
  if (modes.get(connection) === mode) return;
  for (const macro of OVERFLOW_MACROS[mode]) connection.query(`CREATE OR REPLACE MACRO ${macro}`);
  modes.set(connection, mode);
}

/** Runs `sql` with plain arithmetic, and again with wide and wrapping arithmetic if that overflows. */
export async function retryingOverflow<T>(
  connection: DuckDBConnection,
  sql: string,
  run: () => Promise<T>,
): Promise<T> {
  if (!mayOverflow(sql)) return run();
  useArithmetic(connection, "quick");
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof Error && /^Out of Range Error: Overflow/.test(error.message))) throw error;
    useArithmetic(connection, "exact");
    return run();
  }
}
