import { sum } from "../types/collections";
import type { Field } from "../types/sql-type";
import type { RowFormat } from "./row-format";

/** A DuckDB table that holds the sample rows of some files. */
export interface RowTable {
  name: string;
  columns: Field[];
  /** What the rows would be written as. */
  format: RowFormat;
  /** Whether writing the rows as text and reading them back would change nothing. */
  verbatim: boolean;
  /** Whether rows carry the number of rows they stand for. */
  weighted: boolean;
  /** The columns, by index, whose values differ between copies. */
  growing: number[];
  /** For a columnar format, each column's part of the bytes. */
  columnShares: number[];
}

/** Where a chunk's rows lie in their table: each carries the tag, and they are next to each other. */
export interface Place {
  tag: number;
  firstRow: number;
  rowCount: number;
}

/** Bytes as they came, or sample rows that stand for `copies` times as many, one copy after another. */
export type Chunk =
  | { kind: "bytes"; id: number; bytes: Uint8Array }
  | { kind: "rows"; id: number; table: RowTable; place: Place; copies: number };

/** A stretch of a chunk, as fractions of it. The sample's rows are in the stretch that starts at 0. */
export interface Slice {
  chunk: Chunk;
  from: number;
  to: number;
  bytes: number;
}

export interface StoredFile {
  /** At the data's scale. */
  size: number;
  slices: Slice[];
}

export const fileOf = (slices: Slice[]): StoredFile => ({
  size: Math.round(sum(slices, (slice) => slice.bytes)),
  slices,
});

export const fileOfBytes = (id: number, bytes: Uint8Array): StoredFile =>
  fileOf([{ chunk: { kind: "bytes", id, bytes }, from: 0, to: 1, bytes: bytes.length }]);

export const copiesOf = (chunk: Chunk): number => (chunk.kind === "rows" ? chunk.copies : 1);
