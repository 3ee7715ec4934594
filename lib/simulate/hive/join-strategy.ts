import type { Join, Plan } from "../../plan/plan";
import { setting, type Settings } from "../../plan/settings";
import { message, type Message } from "../../types/message";
import { bytes } from "../../types/units";
import type { JoinStrategy } from "../report";
import { matchBuckets } from "./bucket-joins";

export type Side = "left" | "right";

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

export interface SideSize {
  label: string;
  bytes: number;
  /** Whether the size is known before the query starts: a table's is, another job's output is not. */
  known: boolean;
}

export interface JoinChoice {
  strategy: JoinStrategy;
  /** The side that streams through the mappers. */
  big: Side;
  reason: Message;
  /** The part of the small side that one mapper loads. */
  loadedShare?: number;
  /** A map join chosen at run time is a job of its own. */
  ownJob?: boolean;
}

export function aliasOf(plan: Plan): string | undefined {
  if (plan.kind === "scan" || (plan.kind === "project" && plan.alias !== undefined)) return plan.alias;
  return "input" in plan ? aliasOf(plan.input) : undefined;
}

/** MapJoinProcessor.getBigTableCandidates: a side whose unmatched rows are kept cannot be the one held in memory. */
function bigCandidates(join: Join): Side[] {
  if (join.join === "full") return [];
  return join.join === "inner" ? ["left", "right"] : join.join === "right" ? ["right"] : ["left"];
}

function chooseByHint(join: Join, sizes: Record<Side, SideSize>, settings: Settings): JoinChoice | undefined {
  if (setting(settings, "hive.ignore.mapjoin.hint")) return undefined;
  const big = bigCandidates(join).find((side) => join.hinted.includes(aliasOf(join[otherSide(side)]) ?? ""));
  if (!big) return undefined;
  const small = sizes[otherSide(big)].label;
  const buckets = setting(settings, "hive.optimize.bucketmapjoin") ? matchBuckets(join) : undefined;
  if (!buckets) return { strategy: "map", big, loadedShare: 1, reason: message("join.hint", { small }) };
  if (buckets.sorted && setting(settings, "hive.optimize.bucketmapjoin.sortedmerge"))
    return { strategy: "smb", big, reason: message("join.sorted") };
  const loadedShare = 1 / Math.min(buckets.counts.left, buckets.counts.right);
  return { strategy: "bucket-map", big, loadedShare, reason: message("join.buckets", { small }) };
}

/** CommonJoinTaskDispatcher. `alreadyLoaded` is what earlier map joins in each side's job hold. */
export function chooseJoin(
  join: Join,
  sizes: Record<Side, SideSize>,
  alreadyLoaded: Record<Side, number>,
  settings: Settings,
): JoinChoice {
  const hinted = chooseByHint(join, sizes, settings);
  if (hinted) return hinted;
  const candidates = bigCandidates(join).sort((a, b) => sizes[b].bytes - sizes[a].bytes);
  const [largest] = candidates;
  if (largest && setting(settings, "hive.auto.convert.sortmerge.join") && matchBuckets(join)?.sorted) {
    return { strategy: "smb", big: largest, reason: message("join.sorted") };
  }
  const shuffle = (reason: Message): JoinChoice => ({ strategy: "shuffle", big: "right", reason });
  if (!setting(settings, "hive.auto.convert.join")) return shuffle(message("join.conversionOff"));
  if (!largest) return shuffle(message("join.fullOuter"));

  const describe = (big: Side, limit: number): Record<string, string | Message> => {
    const { label, bytes: size } = sizes[otherSide(big)];
    return { small: label, size: bytes(size), limit: bytes(Math.max(0, limit)), big: sizes[big].label };
  };
  const inAdvance = setting(settings, "hive.auto.convert.join.noconditionaltask")
    ? setting(settings, "hive.auto.convert.join.noconditionaltask.size")
    : -1;
  const early = candidates.find((side) => sizes[otherSide(side)].known && sizes[otherSide(side)].bytes <= inAdvance);
  if (early) {
    const ownJob = alreadyLoaded[early] + sizes[otherSide(early)].bytes > inAdvance;
    return {
      strategy: "map",
      big: early,
      loadedShare: 1,
      ownJob,
      reason: message("join.small", describe(early, inAdvance)),
    };
  }
  const atRunTime = setting(settings, "hive.mapjoin.smalltable.filesize");
  if (sizes[otherSide(largest)].bytes <= atRunTime) {
    return {
      strategy: "map",
      big: largest,
      loadedShare: 1,
      ownJob: true,
      reason: message("join.smallAtRunTime", describe(largest, atRunTime)),
    };
  }
  const limit = Math.max(inAdvance, atRunTime);
  return shuffle(
    message(sizes[largest].bytes <= limit ? "join.smallSideKept" : "join.tooBig", describe(largest, limit)),
  );
}
