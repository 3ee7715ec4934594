import type { Figure, Report } from "../../simulate/report";
import { totalsOf } from "../../simulate/totals";
import { formatMessage, type Message } from "../../types/message";
import { positionAt } from "../../types/span";
import type { Outcome } from "../../warehouse/outcome";
import type { Script } from "./run";

const textOf = (text: Message | undefined): string | undefined => text && formatMessage(text);

/** Figures as plain numbers, with each one's basis and formula beside them under `figures`. */
function flatten(figures: Record<string, Figure | undefined>): object {
  const present = Object.entries(figures).filter((entry): entry is [string, Figure] => entry[1] !== undefined);
  return {
    ...Object.fromEntries(present.map(([name, { value }]) => [name, value])),
    figures: Object.fromEntries(
      present.map(([name, { basis, formula }]) => [name, { basis, formula: formatMessage(formula) }]),
    ),
  };
}

function metricsOf(report: Report): object {
  const { engine, scale, scans, joins, stages, writes, bill, notes } = report;
  return {
    engine,
    scale,
    scans: scans.map(({ table, partitions, buckets, files, bytes, rows }) => ({
      table,
      partitions: partitions.filter(({ read }) => read).map(({ name }) => name),
      partitionsTotal: partitions.length,
      buckets,
      ...flatten({ files, bytes, rows }),
    })),
    joins: joins.map(({ strategy, stage, sides, reason, broadcastBytes }) => ({
      strategy,
      stage,
      sides,
      reason: textOf(reason),
      ...flatten({ broadcastBytes }),
    })),
    stages: stages.map(({ id, operations, inputs, reducerRows, routing, heaviestKey, ...figures }) => ({
      id,
      operations,
      inputs,
      reducerRows,
      routing: textOf(routing),
      heaviestKey,
      ...flatten(figures),
    })),
    writes: writes.map(({ target, partitions, ...figures }) => ({ target, partitions, ...flatten(figures) })),
    bytesScanned: totalsOf([report]).bytesScanned,
    ...flatten({ bytesBilled: bill?.bytes, dollars: bill?.dollars }),
    notes: notes.map(formatMessage),
  };
}

export function jsonLine(
  { path, text }: Script,
  { statement, span, result, error, report, notices, files }: Outcome,
): string {
  return JSON.stringify({
    script: path,
    statement,
    columns: result?.columns.map(({ name, type }) => ({ name, type })),
    rows: result?.rows,
    error: error && {
      code: error.code,
      message: formatMessage(error.message),
      ...positionAt(text, (error.span ?? span).start),
      hint: textOf(error.hint),
      engineText: error.engineText,
    },
    metrics: report && metricsOf(report),
    notices:
      notices.length > 0
        ? notices.map(({ level, message }) => ({ level, message: formatMessage(message) }))
        : undefined,
    files,
  });
}
