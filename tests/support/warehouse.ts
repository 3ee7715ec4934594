import { onTestFinished } from "vitest";
import type { Dialect } from "../../lib/types/dialect";
import { formatMessage } from "../../lib/types/message";
import type { Dataset, GeneratedTable } from "../../lib/warehouse/dataset";
import { Warehouse } from "../../lib/warehouse/warehouse";
import { testDatabase } from "./database";

/** A warehouse that lasts for one test, with shorthands that fail the test on an error. */
export async function lab(files: Record<string, string | Uint8Array> = {}, dialect: Dialect = "hive") {
  const warehouse = Warehouse.create(await testDatabase(), { dialect, now: Date.UTC(2024, 6, 1) });
  onTestFinished(() => warehouse.dispose());
  warehouse.addFiles(Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })));

  const run = async (script: string) => {
    const last = (await warehouse.run(script)).at(-1)!;
    if (last.error)
      throw new Error(`${script.slice(last.span.start, last.span.end)}\n${formatMessage(last.error.message)}`);
    return last;
  };
  return {
    warehouse,
    run,
    rows: async (script: string) => (await run(script)).result!.rows,
    report: async (script: string) => (await run(script)).report!,
    paths: () => warehouse.listFiles().map(({ path }) => path),
    error: async (script: string) => {
      const { error } = (await warehouse.run(script)).at(-1)!;
      if (!error) throw new Error(`Expected an error from: ${script}`);
      return {
        code: error.code,
        text: formatMessage(error.message),
        hint: error.hint && formatMessage(error.hint),
        marked: error.span && script.slice(error.span.start, error.span.end),
      };
    },
  };
}

export const CSV = "ROW FORMAT DELIMITED FIELDS TERMINATED BY ','";

/** A data set of comma-separated tables under /data. `columns` is the DDL between the table's name and its row format. */
export function datasetOf(
  ...tables: (Pick<GeneratedTable, "name" | "generator"> & Partial<GeneratedTable> & { columns: string })[]
): Dataset {
  return {
    name: "test",
    description: "",
    seed: 1,
    views: [],
    prepare: {},
    tables: tables.map(({ name, columns, ...table }) => ({
      name,
      delimiter: ",",
      scale: 1,
      growing: [],
      dialects: {
        hive: {
          location: `/data/${name}`,
          register: `CREATE EXTERNAL TABLE ${name} ${columns} ${CSV} LOCATION '/data/${name}'; MSCK REPAIR TABLE ${name}`,
        },
      },
      ...table,
    })),
  };
}
