import { bucketHashSql } from "../../functions/hive/bucket-hash";
import type { Expr } from "../../plan/expr";
import { outputOf, type Plan, type Scan, type Window, type WindowCall } from "../../plan/plan";
import type { FrameRow, KeyCount, Prober, ShuffleCounts, ShuffleInput, Volume } from "../../simulate/prober";
import { visibleColumns, type Weighted } from "../../simulate/scale/weighted";
import { sum } from "../../types/collections";
import { exprSql } from "../emit/expressions";
import type { Execution } from "../execution";
import { framesSql } from "./frames";
import { bytesSql, namesFor, shuffleKeysSql } from "./shuffle";

const GROWING_KEYS_HASHED = 8;

export class DuckProber implements Prober {
  constructor(private readonly execution: Execution) {}

  async sampleRows(scan: Scan): Promise<number[]> {
    return (await this.execution.locate(scan)).map(({ place }) => place.rowCount);
  }

  async volumes({ plan, unit, weight }: Weighted): Promise<Map<number, Volume>> {
    const rows = await this.execution.query(
      `SELECT ${exprSql(unit)}::INTEGER, sum(${exprSql(weight)}), count(*)::DOUBLE, sum(${exprSql(weight)} * (${bytesSql(visibleColumns(plan))}))
      FROM (${await this.execution.sqlOf(plan)}) GROUP BY 1`,
    );
    return new Map(
      (rows as [number, number, number, number][]).map(([key, total, sampleRows, bytes]) => [
        key,
        { rows: total, sampleRows, bytes },
      ]),
    );
  }

  async shuffle(inputs: ShuffleInput[], reducers: number, hashVersion: 1 | 2): Promise<ShuffleCounts> {
    const { execution } = this;
    const rowsSql: string[] = [];
    for (const { rows } of inputs) rowsSql.push(await execution.sqlOf(rows.plan));
    const table = await execution.scratchTable(shuffleKeysSql(inputs, rowsSql));

    const names = namesFor(inputs[0]!.keys, "k");
    const keys = inputs[0]!.keys.map(({ type }, index) => ({ sql: names[index]!, type }));
    const hash = keys.length === 0 ? "0" : bucketHashSql(keys, hashVersion);
    const reducer = `CASE WHEN variants > 1 THEN -1 ELSE ${reducers === 1 ? 0 : `((${hash}) & 2147483647) % ${reducers}`} END`;
    const loads = (await execution.query(
      `SELECT (${reducer})::INTEGER, sum(sent), sum(bytes) FROM ${table} GROUP BY 1`,
    )) as [number, number, number][];
    const sharedRows = Array<number>(reducers).fill(0);
    for (const [index, rows] of loads) if (index >= 0) sharedRows[index] = rows;

    const heaviest = async (filter: string, limit: number): Promise<KeyCount[]> => {
      const order = `ORDER BY ${["sent / variants DESC", ...names]}`;
      const shown = [
        `(${hash})::INTEGER`,
        "sent / variants",
        "variants",
        ...keys.map(({ sql, type }) => execution.library.print(sql, type)),
      ];
      const rows = await execution.query(
        `SELECT ${shown} FROM (SELECT * FROM ${table} WHERE ${filter} ${order} LIMIT ${limit})`,
      );
      return rows.map(
        ([keyHash, count, variants, ...values]) => ({ hash: keyHash, rows: count, variants, values }) as KeyCount,
      );
    };
    return {
      rows: sum(loads, ([, rows]) => rows),
      bytes: sum(loads, ([, , bytes]) => bytes),
      sharedRows,
      heaviest: keys.length > 0 ? (await heaviest("true", 1))[0] : undefined,
      heaviestGrowing:
        reducers > 1 && loads.some(([index]) => index < 0) ? await heaviest("variants > 1", GROWING_KEYS_HASHED) : [],
    };
  }

  async keep(plan: Plan): Promise<Plan> {
    return {
      kind: "kept",
      table: await this.execution.scratchTable(await this.execution.sqlOf(plan)),
      columns: outputOf(plan),
    };
  }

  async frames(window: Window, call: WindowCall, shown: Expr[]): Promise<FrameRow[]> {
    const { execution } = this;
    const rows = await execution.query(
      framesSql(window, call, shown, await execution.sqlOf(window.input), execution.library),
    );
    return rows.map(
      ([partition, place, partitionSize, first, last, ...cells]) =>
        ({ partition, place, partitionSize, cells, frame: first === null ? null : [first, last] }) as FrameRow,
    );
  }
}
