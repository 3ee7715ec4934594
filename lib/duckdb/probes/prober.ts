import { bucketHashSql } from "../../functions/hive/bucket-hash";
import type { Expr } from "../../plan/expr";
import { outputOf, type Plan, type Scan, type Window, type WindowCall } from "../../plan/plan";
import type { FrameRow, KeyCount, Prober, Routed, Sent, ShuffleInput, Volume } from "../../simulate/prober";
import { visibleColumns, type Weighted } from "../../simulate/scale/weighted";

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

  async shuffle(inputs: ShuffleInput[]): Promise<Sent> {
    const { execution } = this;
    const rowsSql: string[] = [];
    for (const { rows } of inputs) rowsSql.push(await execution.sqlOf(rows.plan));
    const table = await execution.scratchTable(shuffleKeysSql(inputs, rowsSql));
    const [[rows, bytes]] = (await execution.query(
      `SELECT coalesce(sum(sent), 0), coalesce(sum(bytes), 0) FROM ${table}`,
    )) as [[number, number]];
    return { rows, bytes, route: (reducers, hashVersion) => this.route(table, inputs[0]!.keys, reducers, hashVersion) };
  }

  private async route(table: string, keyExprs: Expr[], reducers: number, hashVersion: 1 | 2): Promise<Routed> {
    const { execution } = this;
    const names = namesFor(keyExprs, "k");
    const keys = keyExprs.map(({ type }, index) => ({ sql: names[index]!, type }));
    const sharedRows = Array<number>(reducers).fill(0);
    if (keys.length === 0) return { sharedRows, heaviestGrowing: [] };

    const hash = bucketHashSql(keys, hashVersion);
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
    const [first] = await heaviest("true", 1);
    if (reducers === 1) return { sharedRows, heaviest: first, heaviestGrowing: [] };
    const loads = await execution.query(
      `SELECT (((${hash}) & 2147483647) % ${reducers})::INTEGER, sum(sent) FROM ${table} WHERE variants <= 1 GROUP BY 1`,
    );
    for (const [reducer, rows] of loads as [number, number][]) sharedRows[reducer] = rows;
    return { sharedRows, heaviest: first, heaviestGrowing: await heaviest("variants > 1", GROWING_KEYS_HASHED) };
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
