import stringWidth from "string-width";
import type { Report, StageReport } from "../../simulate/report";
import { formatMessage, t } from "../../types/message";
import { positionAt } from "../../types/span";
import type { Problem } from "../../types/sql-error";
import { bytes, dollars, shortCount } from "../../types/units";
import type { Outcome, ResultSet } from "../../warehouse/outcome";
import type { Script } from "./run";

/** Data must not be able to send the terminal its control codes. */
const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) =>
    JSON.stringify(control)
      .slice(1, -1)
      .replace(/^[^\\]/, "\ufffd"),
  );

function tableLines({ columns, rows, rowCount }: ResultSet): string[] {
  const cells = [columns.map(({ name }) => name), ...rows].map((row) => row.map((cell) => printable(cell ?? "NULL")));
  const widths = columns.map((_, index) => cells.reduce((most, row) => Math.max(most, stringWidth(row[index]!)), 0));
  const aligned = (cell: string, index: number): string => {
    const padding = " ".repeat(widths[index]! - stringWidth(cell));
    return columns[index]!.family === "other" ? cell + padding : padding + cell;
  };
  const [heading, ...body] = cells.map((row) => row.map(aligned).join("  ").trimEnd());
  return [
    heading!,
    widths.map((width) => "─".repeat(width)).join("  "),
    ...body,
    t("sql.rows", { count: rowCount, shown: rows.length, cut: String(rows.length < rowCount) }),
  ];
}

function stageLines({
  id,
  operations,
  mappers,
  reducers,
  shuffleRows,
  shuffleBytes,
  heaviestKey,
}: StageReport): string[] {
  const params = {
    id,
    operations: operations.join(", "),
    mappers: mappers.value,
    reducers: reducers.value,
    rows: shortCount(shuffleRows.value),
    bytes: bytes(shuffleBytes.value),
  };
  const key = heaviestKey?.names.map((name, index) => `${name}=${heaviestKey.values[index] ?? "NULL"}`).join(", ");
  return [
    t("sql.stage", params),
    ...(heaviestKey && heaviestKey.rows > 1 && reducers.value > 1
      ? [t("sql.heaviestKey", { key: key!, rows: shortCount(heaviestKey.rows) })]
      : []),
  ];
}

function reportLines({ scale, scans, joins, stages, bill, notes }: Report): string[] {
  return [
    ...scans.map(({ table, partitions, files, bytes: size, rows }) =>
      t("sql.scan", {
        table,
        read: partitions.filter(({ read }) => read).length,
        total: partitions.length,
        files: files.value,
        bytes: bytes(size.value),
        rows: shortCount(rows.value),
      }),
    ),
    ...stages.flatMap(stageLines),
    ...joins.map(({ strategy, reason }) => t("sql.join", { strategy, reason })),
    ...(bill ? [t("sql.bill", { bytes: bytes(bill.bytes.value), dollars: dollars(bill.dollars.value) })] : []),
    ...(scale > 1 ? [t("sql.scale", { scale })] : []),
    ...notes.map(formatMessage),
  ];
}

export function outcomeText({ result, report, notices }: Outcome): string {
  const remarks = [
    ...notices.map(({ level, message }) => t("sql.notice", { level, message })),
    ...(report ? reportLines(report) : []),
  ];
  const lines = [...(result ? tableLines(result) : []), ...remarks.map(printable)];
  return lines.length === 0 ? "" : `${lines.join("\n")}\n\n`;
}

export function problemText(
  { path, text }: Script,
  { code, message, span = { start: 0, end: 0 }, hint, engineText }: Problem,
): string {
  const { line, column } = positionAt(text, span.start);
  const source = text.split("\n")[line - 1]!.replace(/[\t\r]/g, " ");
  const from = Math.max(0, column - 60);
  const shown = source.slice(from, from + 120);
  const marked = shown.slice(column - 1 - from, column - 1 - from + span.end - span.start);
  return [
    `${path}:${line}:${column}: ${t("sql.error", { code, message })}`,
    `  ${shown}`,
    `  ${" ".repeat(stringWidth(shown.slice(0, column - 1 - from)))}${"^".repeat(Math.max(1, stringWidth(marked)))}`,
    ...(hint ? [formatMessage(hint)] : []),
    ...(engineText ? [t("sql.engineText", { text: engineText })] : []),
  ]
    .map(printable)
    .join("\n");
}
