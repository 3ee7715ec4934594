import type { Dialect } from "../../lib/types/dialect";
import { formatMessage } from "../../lib/types/message";
import { Warehouse } from "../../lib/warehouse/warehouse";
import { testDatabase } from "../support/database";

/** The outcome of a script's last statement, or of the one that failed. */
export async function evaluate(dialect: Dialect, script: string) {
  const warehouse = Warehouse.create(await testDatabase(), { dialect, now: Date.UTC(2024, 2, 5, 10, 20, 30) });
  const { result, error } = (await warehouse.run(script)).at(-1)!;
  await warehouse.dispose();
  return {
    rows: result?.rows,
    types: result?.columns.map((column) => column.type),
    error: error && `${error.code}: ${formatMessage(error.message)}`,
  };
}
