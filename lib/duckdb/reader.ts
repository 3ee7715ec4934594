import type { FunctionLibrary } from "../functions/definition";
import { literalSql } from "../functions/duck-sql";
import type { Read, Scan } from "../plan/plan";
import type { Layout, Table } from "../storage/catalog";
import { copiesOf, type Chunk, type Place, type RowTable } from "../storage/file";
import { rowFormatOf, skippedLinesOf, type RowFormat, type SkippedLines } from "../storage/row-format";
import { groupBy, uniqueBy } from "../types/collections";
import { message } from "../types/message";
import { at, runtimeError, unsupported } from "../types/sql-error";
import { isComplex, sameType, type Field } from "../types/sql-type";
import type { LocatedRows, RowView } from "./emit/scans";
import type { RowStore } from "./row-store";
import { fieldName, lineSql, readValue, writeValue } from "./text/fields";
import { parseText, type TextLayout } from "./text/parse";

const COMPRESSED = /\.(gz|bz2|snappy|deflate|lz4|lzo|zst)$/;
const CONTAINER_MAGIC = /^(PAR1|ORC|SEQ|RCF|Obj\x01)/; // eslint-disable-line no-control-regex

interface Reading {
  key: string;
  columns: Field[];
  format: RowFormat;
  skipped: SkippedLines;
  withOffsets: boolean;
}

const formatKeys = new WeakMap<RowFormat, string>();

const formatKey = (format: RowFormat): string =>
  formatKeys.get(format) ?? formatKeys.set(format, JSON.stringify(format)).get(format)!;

/** Finds, or makes, the DuckDB rows that files give when read in a table's format. */
export class Reader {
  constructor(
    private readonly store: RowStore,
    private readonly library: FunctionLibrary,
    private readonly signal?: AbortSignal,
  ) {}

  /** The bytes of a chunk's sample. Throws for a container, which has none. */
  async bytesOf(chunk: Chunk, path: string): Promise<Uint8Array> {
    if (chunk.kind === "bytes") return chunk.bytes;
    const { name, columns, format } = chunk.table;
    if (format.kind === "container")
      throw unsupported(message("feature.containerAsText", { path, format: format.fileFormat.toUpperCase() }));
    const lines = await this.store.database.query(
      `SELECT ${lineSql(columns, format, this.library)} FROM ${name} WHERE tag = ${chunk.place.tag}`,
      this.signal,
    );
    return new TextEncoder().encode(lines.map(([line]) => `${line}\n`).join(""));
  }

  async locate({ reads, table, span, outputs }: Scan): Promise<LocatedRows[]> {
    const withOffsets = outputs.some(({ source }) => source.kind === "data" && source.index === table.columns.length);
    // Thousands of partitions usually share one storage and one list of columns.
    const readings = new Map<Layout["storage"], Reading>();
    const readingOf = ({ layout }: Read): Reading => {
      if (readings.get(layout.storage)?.columns !== layout.columns) {
        const reading = {
          columns: layout.columns,
          format: rowFormatOf(layout.storage, table.properties),
          skipped: skippedLinesOf(layout.storage, table.properties),
          withOffsets,
        };
        readings.set(layout.storage, { ...reading, key: JSON.stringify(reading) });
      }
      return readings.get(layout.storage)!;
    };
    const located = new Map<Read, LocatedRows>();
    for (const alike of at(span, () => groupBy(reads, (read) => readingOf(read).key)).values()) {
      const reading = readingOf(alike[0]!);
      const { format } = reading;
      const direct = alike.filter((read) => at(span, () => this.readsDirectly(read, reading)));
      const views = new Map<RowTable, RowView>();
      for (const read of direct) {
        const { table: rows, place, copies } = read.chunk as Extract<Chunk, { kind: "rows" }>;
        if (!views.has(rows)) views.set(rows, this.directView(rows, reading, table));
        located.set(read, { view: views.get(rows)!, place, copies });
      }
      if (format.kind === "container") continue;
      const asText = alike.filter((read) => !located.has(read));
      await this.parse(asText, { ...reading, format });
      const parsedViews = new Map<string, RowView>();
      for (const read of asText) {
        const { name, place } = this.store.recall<{ name: string; place: Place }>(`${read.chunk.id} ${reading.key}`)!;
        if (!parsedViews.has(name))
          parsedViews.set(name, {
            table: name,
            columns: [
              ...this.asTable(
                reading.columns.map((_, index) => fieldName(index)),
                reading,
                table,
              ),
              "line_offset",
            ],
            variants: {},
          });
        located.set(read, { view: parsedViews.get(name)!, place, copies: copiesOf(read.chunk) });
      }
    }
    return reads.map((read) => located.get(read)!);
  }

  /** Whether the stored rows can stand in for their bytes. Throws if the file cannot be read in this format at all. */
  private readsDirectly({ chunk, file: { path } }: Read, { format, columns, skipped, withOffsets }: Reading): boolean {
    if (COMPRESSED.test(path)) throw unsupported(message("feature.compressedFile", { path }));
    const written = chunk.kind === "rows" ? chunk.table.format : undefined;
    if (format.kind === "container") {
      if (withOffsets) throw unsupported(`BLOCK__OFFSET__INSIDE__FILE, STORED AS ${format.fileFormat.toUpperCase()}`);
      if (written?.kind === "container" && written.fileFormat === format.fileFormat) return true;
      const params = { path, format: format.fileFormat.toUpperCase() };
      const isForeign =
        chunk.kind === "bytes" && CONTAINER_MAGIC.test(String.fromCharCode(...chunk.bytes.subarray(0, 4)));
      if (isForeign) throw unsupported(message("feature.foreignContainer", params));
      throw runtimeError("storage.wrongFormat", params, { hint: message("storage.hint.wrongFormat") });
    }
    return (
      chunk.kind === "rows" &&
      chunk.table.verbatim &&
      !withOffsets &&
      skipped.header + skipped.footer === 0 &&
      formatKey(chunk.table.format) === formatKey(format) &&
      !(format.kind === "delimited" && format.lastColumnTakesRest && columns.length < chunk.table.columns.length)
    );
  }

  private directView(rows: RowTable, reading: Reading, table: Table): RowView {
    const { format } = reading;
    const byName = format.kind === "container" && (format.fileFormat === "parquet" || format.fileFormat === "avro");
    const indexes = reading.columns.map(({ name }, index) =>
      byName ? rows.columns.findIndex((column) => column.name === name) : index,
    );
    const columns = reading.columns.map(({ type }, place) => {
      const index = indexes[place]!;
      const stored = rows.columns[index]?.type;
      if (!stored) return literalSql(null, type);
      if (sameType(stored, type)) return fieldName(index);
      if (format.kind === "delimited")
        return readValue(writeValue(fieldName(index), stored, format, this.library), type, format, this.library);
      if (isComplex(stored) || isComplex(type))
        throw unsupported(message("feature.changedNestedType", { name: reading.columns[place]!.name }));
      return this.library.cast(fieldName(index), stored, type);
    });
    const variants = Object.fromEntries(
      indexes.flatMap((index, place) => (rows.growing.includes(index) ? [[place, `v${index}`]] : [])),
    );
    return {
      table: rows.name,
      columns: this.asTable(columns, reading, table),
      weight: rows.weighted ? "weight" : undefined,
      variants,
    };
  }

  /** A partition's columns as its table's, matched by position. */
  private asTable(columns: string[], reading: Reading, table: Table): string[] {
    return table.columns.map(({ type }, index) => {
      const own = reading.columns[index]?.type;
      return !own
        ? literalSql(null, type)
        : sameType(own, type)
          ? columns[index]!
          : this.library.cast(columns[index]!, own, type);
    });
  }

  private async parse(reads: Read[], layout: TextLayout & { key: string }): Promise<void> {
    const fresh = uniqueBy(reads, ({ chunk }) => chunk.id).filter(
      ({ chunk }) => !this.store.recall(`${chunk.id} ${layout.key}`),
    );
    if (fresh.length === 0) return;
    const files: Uint8Array[] = [];
    for (const { chunk, file } of fresh) files.push(await this.bytesOf(chunk, file.path));
    const name = this.store.newTable();
    const places = await parseText(this.store.database, name, files, layout, this.library, this.signal);
    this.store.hold(
      name,
      fresh.map(({ chunk }) => chunk),
    );
    fresh.forEach(({ chunk }, index) =>
      this.store.remember(name, `${chunk.id} ${layout.key}`, { name, place: places[index] }),
    );
  }
}
