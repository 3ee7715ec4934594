import type { Message } from "../types/message";
import type { Span } from "../types/span";

/** Counted on the data, scaled up from a count on the sample, or taken from a stated model. */
export type Basis = "measured" | "projected" | "modelled";

export interface Figure {
  value: number;
  basis: Basis;
  /** How the value came about, with the numbers filled in. */
  formula: Message;
}

export interface PartitionTile {
  /** As SHOW PARTITIONS prints it: `dt=2024-01-01/hr=3`. */
  name: string;
  bytes: number;
  read: boolean;
}

export interface ScanReport {
  table: string;
  span: Span;
  /** Every registered partition, in order. Empty for an unpartitioned table. */
  partitions: PartitionTile[];
  partitioned: boolean;
  /** For a bucketed table, the bucket numbers read, from 0. */
  buckets?: { total: number; read: number[] };
  /** The size of the whole table, to set `bytes` against. */
  tableBytes: number;
  files: Figure;
  bytes: Figure;
  rows: Figure;
}

export type JoinStrategy = "shuffle" | "map" | "bucket-map" | "smb";

export interface JoinReport {
  strategy: JoinStrategy;
  span: Span;
  /** The stage that performs it. */
  stage: number;
  sides: { label: string; bytes: number; role: "streamed" | "broadcast" | "shuffled" | "merged" }[];
  /** The rule that chose the strategy, with the numbers filled in. */
  reason: Message;
  /** What the join needs of the small side, times the mappers that load it. */
  broadcastBytes?: Figure;
}

export interface HeaviestKey {
  /** The shuffle key's expressions, and its values as the engine prints them. */
  names: string[];
  values: (string | null)[];
  rows: number;
  reducer: number;
}

export type StageOperation =
  "scan" | "join" | "map-join" | "aggregate" | "window" | "sort" | "limit" | "write" | "merge";

export interface StageReport {
  /** From 1, in the order they run. */
  id: number;
  operations: StageOperation[];
  /** The tables and earlier stages whose files the mappers read. */
  inputs: { tables: string[]; stages: number[] };
  mappers: Figure;
  /** Its formula names the rule that set the count. Zero for a map-only stage. */
  reducers: Figure;
  inputRows: Figure;
  inputBytes: Figure;
  shuffleRows: Figure;
  shuffleBytes: Figure;
  /** One count for each reducer. They add up to `shuffleRows`. */
  reducerRows: number[];
  /** How rows are sent to reducers. Absent for a map-only stage. */
  routing?: Message;
  heaviestKey?: HeaviestKey;
}

export interface WriteReport {
  target: string;
  partitions: number;
  files: Figure;
  bytes: Figure;
  rows: Figure;
}

/** The first rows that one window function saw, in its own order, so that a row's frame can be drawn. */
export interface WindowReport {
  /** The call as typed. */
  text: string;
  /** Headings for `cells`: the partition keys, the order keys, the argument if any, and last the result. */
  columns: { name: string; role: "partition" | "order" | "argument" | "result" }[];
  rows: {
    cells: (string | null)[];
    /** Rows of one window partition share this number. */
    partition: number;
    /** The rows this row's value came from, as inclusive indexes into `rows`, possibly past its end. Null if none. */
    frame: [first: number, last: number] | null;
  }[];
}

export const TOTAL_NAMES = [
  "partitions",
  "files",
  "bytesScanned",
  "rowsScanned",
  "stages",
  "mappers",
  "reducers",
  "shuffleRows",
  "shuffleBytes",
  "largestReducerRows",
  "broadcastBytes",
  "filesWritten",
  "bytesBilled",
  "dollars",
] as const;

export type TotalName = (typeof TOTAL_NAMES)[number];

/** What budgets and comparisons use. A name is absent where the engine has no such thing. */
export type Totals = Partial<Record<TotalName, number>>;

export interface Report {
  engine: "mapreduce" | "spectrum";
  /** The most copies of a sample that any file read stands for. At 1 nothing is projected. */
  scale: number;
  scans: ScanReport[];
  joins: JoinReport[];
  /** Empty for a fetch task, and for Spectrum. */
  stages: StageReport[];
  writes: WriteReport[];
  windows: WindowReport[];
  bill?: { bytes: Figure; dollars: Figure };
  /** Why no job ran, and whatever the simulator leaves out for this statement. */
  notes: Message[];
}
