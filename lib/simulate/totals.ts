import { sum } from "../types/collections";
import type { Message } from "../types/message";
import { bytes, dollars, shortCount } from "../types/units";
import { TOTAL_NAMES, type Report, type TotalName, type Totals } from "./report";

function totalsOfReport({ engine, scans, stages, joins, writes, bill }: Report): Totals {
  const scanned = {
    partitions: sum(scans, (scan) => scan.partitions.filter((partition) => partition.read).length),
    files: sum(scans, (scan) => scan.files.value),
    bytesScanned: sum(scans, (scan) => scan.bytes.value),
    rowsScanned: sum(scans, (scan) => scan.rows.value),
  };
  if (engine === "spectrum") return { ...scanned, bytesBilled: bill?.bytes.value, dollars: bill?.dollars.value };
  return {
    ...scanned,
    stages: stages.length,
    mappers: sum(stages, (stage) => stage.mappers.value),
    reducers: sum(stages, (stage) => stage.reducers.value),
    shuffleRows: sum(stages, (stage) => stage.shuffleRows.value),
    shuffleBytes: sum(stages, (stage) => stage.shuffleBytes.value),
    largestReducerRows: Math.max(0, ...stages.map((stage) => Math.max(0, ...stage.reducerRows))),
    broadcastBytes: sum(joins, (join) => join.broadcastBytes?.value ?? 0),
    filesWritten: sum(writes, (write) => write.files.value),
  };
}

/** What some statements cost together. */
export function totalsOf(reports: Report[]): Totals {
  const totals: Totals = {};
  for (const own of reports.map(totalsOfReport)) {
    for (const name of TOTAL_NAMES) {
      const value = own[name];
      if (value === undefined) continue;
      const before = totals[name] ?? 0;
      totals[name] = name === "largestReducerRows" ? Math.max(before, value) : before + value;
    }
  }
  return totals;
}

export function inUnits(name: TotalName, value: number): Message {
  if (name === "dollars") return dollars(value);
  return /bytes/i.test(name) ? bytes(value) : shortCount(value);
}
