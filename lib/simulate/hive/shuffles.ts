import { bucketOf } from "../../plan/bind/tables";
import { call, describe, literal, type Expr } from "../../plan/expr";
import { range, sum } from "../../types/collections";
import { message } from "../../types/message";
import { INT } from "../../types/sql-type";
import { count } from "../../types/units";
import { figure, leastSure } from "../figure";
import type { Sent, ShuffleInput, Task } from "../prober";
import { isOne, keyVariants, type Weighted } from "../scale/weighted";
import { allocateUnits, type Flow, type Planning, type Shuffled } from "./flow";
import { basisOf, inTask, mappersOf } from "./jobs";
import { reducerOf, reducersFor, roundKeepingTotal, rowsPerReducer, type FixedReducers } from "./reducers";

type Job = Omit<Flow, "rows">;

export interface ShuffleRequest {
  inputs: ShuffleInput[];
  fixed?: FixedReducers;
  hashVersion?: 1 | 2;
  /** The inputs, if they have been counted already. */
  sent?: Sent;
}

/** Counts what the job's mappers send, and to which reducers. */
export async function measureShuffle(
  job: Job,
  { inputs, fixed, hashVersion, sent: counted }: ShuffleRequest,
  planning: Planning,
): Promise<Shuffled> {
  const reducers = reducersFor(job.sources, fixed, planning);
  const version = hashVersion ?? planning.hashVersion;
  const sent = counted ?? (await planning.prober.shuffle(inputs));
  const routed = await sent.route(reducers.value, version);
  const names = inputs[0]!.keys.map(describe);
  const atRandom = names.length === 0;
  const reducerRows = rowsPerReducer(sent.rows, routed);
  const rows = sum(reducerRows, (value) => value);
  const combined = inputs.find((input) => input.combine)?.combine;
  const scattered = combined?.tasks.some(({ parts }) =>
    parts.some((part) => part.share < 1 && part.copies === undefined),
  );
  const basis = leastSure(scattered ? "modelled" : "measured", ...inputs.map((input) => basisOf(input.rows, planning)));
  const { heaviest } = routed;
  return {
    reducers,
    reducerRows,
    shuffleRows: figure(rows, basis, combined ? "formula.shuffle.combined" : "formula.shuffle.all", {
      mappers: combined?.tasks.length ?? 0,
      repeats: combined?.repeats ?? 1,
    }),
    shuffleBytes: figure(sent.bytes, "modelled", "formula.shuffleBytes", {
      rows: count(rows),
      each: sent.bytes / (sent.rows || 1),
    }),
    routing: message(reducers.value === 1 ? "routing.single" : atRandom ? "routing.random" : "routing.hash", {
      keys: names.join(", "),
      count: count(reducers.value),
      version,
    }),
    heaviestKey:
      heaviest && inputs[0]!.keys.some((key) => key.kind !== "literal")
        ? {
            names,
            values: heaviest.values,
            rows: Math.round(heaviest.rows),
            reducer: reducerOf(heaviest.hash, reducers.value),
          }
        : undefined,
  };
}

/** A shuffle under a LIMIT, where each mapper sends only its own first `limit` rows. */
export async function measureTopRows(
  flow: Flow,
  limit: number,
  fixed: FixedReducers | undefined,
  planning: Planning,
): Promise<Shuffled> {
  const reducers = reducersFor(flow.sources, fixed, planning);
  const volumes = await planning.prober.volumes(flow.rows);
  const mappers = mappersOf(flow.sources, planning);
  const rows = Math.round(sum(mappers, (task) => Math.min(limit, inTask(task, volumes, "rows"))));
  const each = sum(volumes.values(), (volume) => volume.bytes) / (sum(volumes.values(), (volume) => volume.rows) || 1);
  return {
    reducers,
    reducerRows: roundKeepingTotal(range(reducers.value).map(() => rows / reducers.value)),
    shuffleRows: figure(rows, basisOf(flow.rows, planning), "formula.shuffle.top", { mappers: mappers.length, limit }),
    shuffleBytes: figure(rows * each, "modelled", "formula.shuffleBytes", { rows: count(rows), each }),
    routing: message(reducers.value === 1 ? "routing.single" : "routing.random", { count: count(reducers.value) }),
  };
}

export interface Arrival {
  /** The shuffle keys, in terms of the rows that the reducers make. */
  keys: Expr[];
  /** Whether each sample row must be in the very reducer that its hash names, because order or buckets show it. */
  exact?: boolean;
  hashVersion?: 1 | 2;
  single?: boolean;
}

/** The flow after the shuffle, with each row in its reducer. */
export function inReducers(job: Job, counts: Shuffled, rows: Weighted, arrival: Arrival, planning: Planning): Flow {
  const { keys, exact, hashVersion = planning.hashVersion, single = false } = arrival;
  const reducers = counts.reducers.value;
  const first = allocateUnits(planning, reducers + 1);
  // Rows whose keys grow stand for keys in every reducer, so they get one more unit that all the reducers share.
  const variants = keyVariants(keys, rows);
  const spreads = reducers > 1 && !exact && !isOne(variants);
  const own =
    keys.length > 0
      ? bucketOf(keys, reducers, hashVersion)
      : call("turn", [], INT, () => `((row_number() OVER () - 1) % ${reducers})::INTEGER`);
  const unit =
    reducers === 1
      ? literal(first, INT)
      : call(
          "unit",
          [own, variants],
          INT,
          ([reducer, growth]) =>
            `${first} + ${spreads ? `CASE WHEN ${growth} > 1 THEN ${reducers} ELSE ${reducer} END` : reducer}`,
        );
  const tasks = range(reducers).map((reducer): Task => ({
    parts: [{ unit: first + reducer, share: 1 }, ...(spreads ? [{ unit: first + reducers, share: 1 / reducers }] : [])],
  }));
  return { ...job, sealed: false, rows: { ...rows, unit }, shuffle: { counts, tasks, single } };
}
