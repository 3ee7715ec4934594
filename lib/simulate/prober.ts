import type { Expr } from "../plan/expr";
import type { Plan, Scan, Window, WindowCall } from "../plan/plan";
import type { Weighted } from "./scale/weighted";

/** A task's share of one unit of rows. Rows know their unit, and tasks are made of units. */
export interface Part {
  unit: number;
  share: number;
  /** How many copies of the sample lie in the unit, one after another. Absent if its rows are in no such order. */
  copies?: number;
}

/** A mapper or a reducer. */
export interface Task {
  parts: Part[];
}

/** At the data's scale, apart from `sampleRows`. */
export interface Volume {
  rows: number;
  sampleRows: number;
  bytes: number;
}

export interface ShuffleInput {
  rows: Weighted;
  /** What picks the reducer. */
  keys: Expr[];
  /** What each shuffled row carries, for its size. With `combine`, that is its keys instead. */
  payload: Expr[];
  /** Map-side aggregation: each task sends `repeats` rows for each distinct value of `keys`, and `bytes` more in each. */
  combine?: { keys: Expr[]; tasks: Task[]; repeats: number; bytes: number };
}

export interface KeyCount {
  values: (string | null)[];
  hash: number;
  /** The rows of one key, and how many such keys this sample key stands for. */
  rows: number;
  variants: number;
}

/** The rows of a shuffle, counted by key. */
export interface Sent {
  rows: number;
  bytes: number;
  route(reducers: number, hashVersion: 1 | 2): Promise<Routed>;
}

export interface Routed {
  /** For each reducer, the rows whose keys are the same in every copy. */
  sharedRows: number[];
  heaviest?: KeyCount;
  heaviestGrowing: KeyCount[];
}

export interface FrameRow {
  cells: (string | null)[];
  partition: number;
  /** Counted from 0 within the partition. */
  place: number;
  partitionSize: number;
  frame: [number, number] | null;
}

/** The counts that planning needs, taken from the real rows. */
export interface Prober {
  /** The sample rows in each of the scan's reads. */
  sampleRows(scan: Scan): Promise<number[]>;
  /** By unit. */
  volumes(rows: Weighted): Promise<Map<number, Volume>>;
  shuffle(inputs: ShuffleInput[]): Promise<Sent>;
  /** Computes the plan once, for several probes to read. */
  keep(plan: Plan): Promise<Plan>;
  /** The first rows of the window's first partitions, with `shown` printed and the call's value last. */
  frames(window: Window, call: WindowCall, shown: Expr[]): Promise<FrameRow[]>;
}
