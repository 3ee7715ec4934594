import { setting } from "../../plan/settings";
import { sum } from "../../types/collections";
import { LIMITS } from "../../types/limits";
import { limitError } from "../../types/sql-error";
import { count } from "../../types/units";
import { figure, leastSure } from "../figure";
import type { KeyCount, Routed } from "../prober";
import type { Figure } from "../report";
import type { Planning, Source } from "./flow";

/** A count that the plan itself fixes, and why. */
export type FixedReducers = { count: number; reason: "orderBy" | "aggregate" | "limit" | "crossJoin" | "buckets" };

function chooseReducers(sources: Source[], fixed: FixedReducers | undefined, { settings }: Planning): Figure {
  if (fixed) return figure(fixed.count, "measured", `formula.reducers.${fixed.reason}`, { count: fixed.count });
  const asked = setting(settings, "mapreduce.job.reduces");
  if (asked > 0) return figure(asked, "measured", "formula.reducers.set", { count: asked });
  const input = sum(sources, (source) => source.bytes);
  const [each, most] = [
    setting(settings, "hive.exec.reducers.bytes.per.reducer"),
    setting(settings, "hive.exec.reducers.max"),
  ];
  const estimate = Math.max(1, Math.ceil(input / each));
  return figure(
    Math.min(most, estimate),
    leastSure(...sources.map((source) => source.bytesBasis)),
    estimate > most ? "formula.reducers.capped" : "formula.reducers.estimate",
    {
      input: count(input),
      each: count(each),
      estimate: count(estimate),
      most: count(most),
    },
  );
}

/** MapRedTask.setNumberOfReducers: the plan's count, then the setting, then an estimate from the input files' size. */
export function reducersFor(sources: Source[], fixed: FixedReducers | undefined, planning: Planning): Figure {
  const reducers = chooseReducers(sources, fixed, planning);
  if (reducers.value > LIMITS.reducers) throw limitError("limit.reducers", { limit: LIMITS.reducers });
  return reducers;
}

/** DefaultHivePartitioner */
export const reducerOf = (hash: number, reducers: number): number => (hash & 0x7fffffff) % reducers;

/** The other copies' keys are not in the data, so each gets a well-mixed stand-in for its hash. Copy 0 keeps the real one. */
function hashInCopy({ hash }: KeyCount, copy: number): number {
  if (copy === 0) return hash;
  let mixed = hash ^ Math.imul(copy, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Whole numbers that add up to the rounded total. */
export function roundKeepingTotal(values: number[]): number[] {
  let running = 0;
  return values.map((value) => {
    const before = Math.round(running);
    running += value;
    return Math.round(running) - before;
  });
}

/** Shared keys go by their real hash, the heaviest growing keys copy by copy, and the rest evenly. */
export function rowsPerReducer(rows: number, { sharedRows, heaviestGrowing }: Routed): number[] {
  const loads = [...sharedRows];
  for (const key of heaviestGrowing) {
    const copies = Math.min(Math.floor(key.variants), 100 * loads.length);
    for (let copy = 0; copy < copies; copy++) loads[reducerOf(hashInCopy(key, copy), loads.length)]! += key.rows;
  }
  const rest = Math.max(0, rows - sum(loads, (load) => load));
  return roundKeepingTotal(loads.map((load) => load + rest / loads.length));
}
