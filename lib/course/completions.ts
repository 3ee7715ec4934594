import { highlight } from "../sql/highlight";
import { uniqueBy } from "../types/collections";
import type { Dialect } from "../types/dialect";
import { formatMessage, t } from "../types/message";
import type { Summary, TableSummary } from "../warehouse/outcome";

export interface Completion {
  kind: "table" | "column" | "function" | "setting" | "keyword";
  name: string;
  detail?: string;
  help?: string;
}

export interface Completions {
  /** Where the text that a completion replaces begins. */
  start: number;
  /** The likeliest kinds first. */
  items: Completion[];
}

const BEFORE_TABLE = new Set(["from", "join", "table", "into", "describe", "partitions"]);

const tableItem = (name: string, table: TableSummary): Completion => ({
  kind: "table",
  name,
  detail: t(`catalog.${table.kind}`),
});

const columnItems = (tables: TableSummary[]): Completion[] =>
  uniqueBy(
    tables.flatMap((table) => table.columns),
    (column) => column.name,
  ).map(({ name, type, partition }) => ({
    kind: "column",
    name,
    detail: partition ? t("catalog.partitionColumn", { type }) : type,
  }));

export const visibleName = ({ database, name }: TableSummary, { currentDatabase }: Summary): string =>
  database === currentDatabase ? name : `${database}.${name}`;

/** The tables that `qualifier` may stand for: by name, or as the alias that follows a name. */
function tablesCalled(qualifier: string, words: string[], tables: TableSummary[]): TableSummary[] {
  const bare = words.filter((word) => word !== "as");
  const names = bare.filter((_, index) => bare[index + 1] === qualifier && bare[index + 2] !== ".");
  return tables.filter(({ name }) => name === qualifier || names.includes(name));
}

/** What could be typed at `offset`. It goes by tokens, since a statement being typed seldom parses. */
export function complete(text: string, offset: number, dialect: Dialect, summary: Summary): Completions {
  const start = offset - /\w*$/.exec(text.slice(Math.max(0, offset - 200), offset))![0].length;
  const all = highlight(text, dialect).map((token) => ({
    ...token,
    word: text.slice(token.start, token.end).toLowerCase(),
  }));
  const around = all.find((token) => token.start < offset && offset <= token.end);
  if (around && ["string", "comment", "number"].includes(around.kind)) return { start, items: [] };

  const from = all.findLast((token) => token.word === ";" && token.end <= offset)?.end ?? 0;
  const to = all.find((token) => token.word === ";" && token.start >= offset)?.start ?? text.length;
  const tokens = all.filter((token) => token.start >= from && token.end <= to && token.kind !== "comment");
  const words = tokens.map((token) => token.word);
  const before = tokens.filter((token) => token.end <= start).map((token) => token.word);

  if (before[0] === "set") {
    const typed = /^\s+([\w.]*)$/.exec(text.slice(tokens[0]!.end, offset))?.[1];
    if (typed === undefined) return { start, items: [] };
    const items = summary.settings.map(({ name, value, help }): Completion => ({
      kind: "setting",
      name,
      detail: value,
      help: formatMessage(help),
    }));
    return { start: offset - typed.length, items };
  }

  const named = summary.tables.filter(({ name }) => words.includes(name));
  if (before.at(-1) === ".") {
    const qualifier = before.at(-2) ?? "";
    const inDatabase = summary.tables.filter(({ database }) => database === qualifier);
    if (inDatabase.length > 0) return { start, items: inDatabase.map((table) => tableItem(table.name, table)) };
    const called = tablesCalled(qualifier, words, summary.tables);
    return { start, items: columnItems(called.length > 0 ? called : named) };
  }

  const tables = summary.tables.map((table) => tableItem(visibleName(table, summary), table));
  if (BEFORE_TABLE.has(before.at(-1) ?? "")) return { start, items: tables };
  const items: Completion[] = [
    ...columnItems(named.length > 0 ? named : summary.tables),
    ...summary.keywords.map((name): Completion => ({ kind: "keyword", name })),
    ...summary.functions.map(({ name, signature, help }): Completion => ({
      kind: "function",
      name,
      detail: signature,
      help,
    })),
    ...tables,
  ];
  return { start, items };
}
