// Times HiveQL against hand-written DuckDB SQL on the same rows, in one process. See docs/performance.md.
import { parseArgs } from "node:util";
import { openDatabase } from "../../lib/duckdb/open-node";
import type { Dataset } from "../../lib/warehouse/dataset";
import { Warehouse } from "../../lib/warehouse/warehouse";

const { values } = parseArgs({
  options: { rows: { type: "string", default: "100000,1000000" }, runs: { type: "string", default: "7" } },
});
const SHOWN_ROWS = 1000;

const tablesOf = (rows: number) => ({
  sales: {
    columns: "id BIGINT, buyer INT, item INT, city STRING, price DOUBLE",
    sql: `SELECT i AS id, (hash(i) % ${rows / 20})::INT AS buyer, (hash(i, 1) % 500)::INT AS item,
      'city' || hash(i, 2) % 40 AS city, (hash(i, 3) % 10000 / 100)::DOUBLE AS price FROM range(${rows}) t(i)`,
  },
  items: {
    columns: "item INT, kind STRING",
    sql: "SELECT i::INT AS item, 'kind' || i % 12 AS kind FROM range(500) t(i)",
  },
});

// The same text is valid, and means the same, in both dialects.
const QUERIES = {
  scan: "SELECT id, city, price FROM sales WHERE price > 99 AND item < 100",
  group: "SELECT city, count(*) AS n, avg(price) AS mean FROM sales GROUP BY city",
  "group, many keys": "SELECT buyer, sum(price) AS total FROM sales GROUP BY buyer ORDER BY total DESC LIMIT 10",
  join: "SELECT kind, max(price) AS top FROM sales s JOIN items i ON s.item = i.item GROUP BY kind",
  window:
    "SELECT id FROM (SELECT id, rank() OVER (PARTITION BY item ORDER BY price DESC) AS r FROM sales) t WHERE r = 1",
};

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]!;
const database = await openDatabase();
const results = [];

for (const rows of values.rows.split(",").map(Number)) {
  const tables = Object.entries(tablesOf(rows));
  const dataset: Dataset = {
    name: "bench",
    description: "",
    seed: 1,
    views: [],
    prepare: {},
    tables: tables.map(([name, { columns, sql }]) => ({
      name,
      generator: `SELECT 'part' AS file, * FROM (${sql})`,
      delimiter: "\x01",
      scale: name === "sales" ? 1000 : 1,
      growing: name === "sales" ? ["id", "buyer"].map((column) => ({ column, hot: [] })) : [],
      dialects: {
        hive: { location: `/${name}`, register: `CREATE EXTERNAL TABLE ${name} (${columns}) LOCATION '/${name}'` },
      },
    })),
  };
  const warehouse = Warehouse.create(database, { dialect: "hive" });
  await warehouse.load(dataset);
  for (const [name, { sql }] of tables) await database.query(`CREATE OR REPLACE TABLE ${name} AS ${sql}`);

  for (const [name, sql] of Object.entries(QUERIES)) {
    const times = { raw: [] as number[], rows: [] as number[], metrics: [] as number[] };
    for (let run = 0; run <= Number(values.runs); run++) {
      let start = performance.now();
      const expected = await database.query(sql);
      times.raw.push(performance.now() - start);
      start = performance.now();
      const [outcome] = await warehouse.run(sql, {
        maxRows: SHOWN_ROWS,
        onRows: () => times.rows.push(performance.now() - start),
      });
      times.metrics.push(performance.now() - start);
      if (outcome!.result?.rowCount !== expected.length) throw new Error(`The answers differ: ${sql}`);
    }
    const [raw, first, all] = Object.values(times).map((list) => median(list.slice(1))) as [number, number, number];
    const beside = (time: number) => `${time.toFixed(0)} ms, ${(time / raw).toFixed(1)}x`;
    results.push({
      rows,
      query: name,
      DuckDB: `${raw.toFixed(0)} ms`,
      "to rows": beside(first),
      "to metrics": beside(all),
    });
  }
  await warehouse.dispose();
}
console.table(results);
