import { groupBy, sum } from "../../types/collections";
import { bytes, count } from "../../types/units";
import { figure, leastSure } from "../figure";
import type { Task, Volume } from "../prober";
import type { Basis, Figure } from "../report";
import { settled, type Weighted } from "../scale/weighted";
import type { Flow, Piece, Planning, Shuffled, Source } from "./flow";
import { checkMapperLimit, combinesFiles, cutFile, maxSplitBytes, pack } from "./splits";

/** What a SequenceFile adds to each record: two lengths and an empty key. */
const RECORD_OVERHEAD_BYTES = 13;

function splitsOf({ pieces, mapperPerFile }: Source, { settings }: Planning): Piece[][] {
  if (mapperPerFile) return [...groupBy(pieces, (piece) => piece.file).values()];
  return combinesFiles(settings) ? pack(pieces, maxSplitBytes(settings)) : pieces.map((piece) => [piece]);
}

/** Hive gives an empty input one empty file, so every source has a mapper. */
export function mappersOf(sources: Source[], planning: Planning): Task[] {
  const tasks = sources.flatMap((source) => {
    const splits = splitsOf(source, planning);
    return (splits.length > 0 ? splits : [[]]).map((split) => ({ parts: split.flatMap((piece) => piece.parts) }));
  });
  checkMapperLimit(tasks.length);
  return tasks;
}

/** The tasks that the flow's rows are in now. */
export const tasksOf = (flow: Flow, planning: Planning): Task[] =>
  flow.shuffle?.tasks ?? mappersOf(flow.sources, planning);

export function basisOf(rows: Weighted, planning: Planning): Basis {
  if (!planning.scaled) return "measured";
  planning.notes.push(...rows.caveats);
  return rows.caveats.length > 0 ? "modelled" : "projected";
}

export const inTask = (task: Task, volumes: Map<number, Volume>, measure: keyof Volume): number =>
  sum(task.parts, ({ unit, share }) => (volumes.get(unit)?.[measure] ?? 0) * share);

function mapperFigure(sources: Source[], planning: Planning): Figure {
  const { settings } = planning;
  const code = sources.some((source) => source.mapperPerFile)
    ? "formula.mappers.wholeFiles"
    : combinesFiles(settings)
      ? "formula.mappers.combined"
      : "formula.mappers.perFile";
  return figure(mappersOf(sources, planning).length, leastSure(...sources.map((source) => source.bytesBasis)), code, {
    bytes: bytes(sum(sources, (source) => source.bytes)),
    split: bytes(maxSplitBytes(settings)),
    inputs: sources.length,
  });
}

const NO_SHUFFLE: Shuffled = {
  reducers: figure(0, "measured", "formula.mapOnly"),
  shuffleRows: figure(0, "measured", "formula.mapOnly"),
  shuffleBytes: figure(0, "measured", "formula.mapOnly"),
  reducerRows: [],
};

/** Ends the job and reports it as the next stage. */
export function finishJob({ sources, operations, joins, shuffle }: Omit<Flow, "rows">, planning: Planning): number {
  const id = planning.stages.length + 1;
  const mappers = mapperFigure(sources, planning);
  const total = (measure: "rows" | "bytes", basis: "rowsBasis" | "bytesBasis"): Figure =>
    figure(
      sum(sources, (source) => source[measure]),
      leastSure(...sources.map((source) => source[basis])),
      "formula.input",
      {
        inputs: sources.map((source) => source.label).join(", "),
        intermediate: String(measure === "bytes" && sources.some((source) => source.stage !== undefined)),
      },
    );
  planning.stages.push({
    id,
    operations,
    inputs: {
      tables: sources.flatMap(({ scan }) => scan?.table.name ?? []),
      stages: sources.flatMap(({ stage }) => stage ?? []),
    },
    mappers,
    inputRows: total("rows", "rowsBasis"),
    inputBytes: total("bytes", "bytesBasis"),
    ...(shuffle?.counts ?? NO_SHUFFLE),
  });
  for (const { loaded, ...join } of joins) {
    const broadcastBytes =
      loaded &&
      figure(loaded.bytes * mappers.value, "modelled", "formula.broadcast", {
        bytes: bytes(loaded.bytes),
        mappers: count(mappers.value),
      });
    planning.joins.push({ ...join, stage: id, broadcastBytes });
  }
  return id;
}

/** The files that a finished job's tasks wrote, for the next job to read. */
export function outputOfJob(
  stage: number,
  files: (Pick<Volume, "rows" | "bytes"> & Task)[],
  rowsBasis: Basis,
  { settings }: Planning,
): Source {
  const pieces = files.flatMap(({ rows, bytes, parts }, file) => {
    const size = Math.round(bytes + RECORD_OVERHEAD_BYTES * rows);
    return cutFile(size, settings).map((length) => ({
      bytes: length,
      file,
      parts: parts.map((part) => ({ ...part, share: (part.share * length) / (size || 1) })),
    }));
  });
  return {
    stage,
    label: `Stage-${stage}`,
    bytes: sum(pieces, (piece) => piece.bytes),
    rows: sum(files, (file) => file.rows),
    pieces,
    bytesBasis: "modelled",
    rowsBasis,
  };
}

/** Ends the job by writing its rows to files, one for each task, and starts a job that reads them. */
export async function spill(flow: Flow, planning: Planning): Promise<Flow> {
  const { prober } = planning;
  const stage = finishJob(flow, planning);
  let rows = settled(flow.rows);
  // A join's output can be far larger than its input, so it is recomputed and never held.
  if (!flow.operations.includes("join") && !flow.operations.includes("map-join"))
    rows = { ...rows, plan: await prober.keep(rows.plan) };
  const volumes = await prober.volumes(rows);
  const files = tasksOf(flow, planning).map((task) => ({
    ...task,
    rows: inTask(task, volumes, "rows"),
    bytes: inTask(task, volumes, "bytes"),
  }));
  return { rows, sources: [outputOfJob(stage, files, basisOf(rows, planning), planning)], operations: [], joins: [] };
}

export const takesNoShuffle = (flow: Flow): boolean => flow.shuffle !== undefined || flow.sealed === true;

/** The flow in the mappers of a job that can still take a shuffle. */
export const inMappers = (flow: Flow, planning: Planning): Promise<Flow> | Flow =>
  takesNoShuffle(flow) ? spill(flow, planning) : flow;

/** One job's mappers, reading for several flows. */
export const together = (flows: Flow[]): Omit<Flow, "rows"> => ({
  sources: flows.flatMap((flow) => flow.sources),
  operations: [...new Set(flows.flatMap((flow) => flow.operations))],
  joins: flows.flatMap((flow) => flow.joins),
});
