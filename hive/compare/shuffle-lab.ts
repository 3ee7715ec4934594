import type { Database } from "../../lib/duckdb/database";
import { SqlError } from "../../lib/types/sql-error";
import { Warehouse } from "../../lib/warehouse/warehouse";
import { recorded } from "./answers";
import type { Engines } from "./judge";

/** A function that answers queries on a new warehouse with these files and tables. */
export async function askShuffleLab(
  database: Database,
  files: Record<string, string>,
  setup: string[],
): Promise<Engines["ours"]> {
  const warehouse = Warehouse.create(database, { dialect: "hive" });
  warehouse.addFiles(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));
  const error = (await warehouse.run(setup.join(";\n"))).at(-1)?.error;
  if (error) throw new SqlError(error);
  return async (sql) => recorded((await warehouse.run(sql))[0]!);
}
