import { sameAnswer, type Recorded } from "./answers";
import type { Query } from "./generate";

/** From best to worst. */
export const VERDICTS = ["agree", "bothFailed", "refused", "hiveDefect", "hiveHung", "failed", "different"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The error of a query that Hive never finished. */
export const HUNG = "hung";

export interface Engines {
  /** Runs the query with these settings in force. */
  hive(sql: string, settings: string[]): Promise<Recorded>;
  ours(sql: string): Promise<Recorded>;
}

export interface Judgement {
  verdict: Verdict;
  query: Query;
  hive: Recorded;
  ours: Recorded;
  /** For a defect: the settings under which Hive gives our answer. */
  settings?: string[];
}

const NO_VECTORS = "hive.vectorized.execution.enabled=false";
const NO_CBO = "hive.cbo.enable=false";

/** Switches for optimisations, which should never change an answer. */
const PLAINER = [
  [NO_VECTORS, "hive.fetch.task.conversion=none"],
  [NO_VECTORS, NO_CBO],
  [NO_VECTORS, NO_CBO, "hive.optimize.constant.propagation=false", "hive.optimize.ppd=false"],
  [NO_VECTORS, "hive.execution.engine=mr", "hive.auto.convert.join=false", "hive.auto.convert.anti.join=false"],
];

async function judgeWhole(query: Query, engines: Engines, adjudicate: boolean): Promise<Judgement> {
  const [hive, ours] = await Promise.all([engines.hive(query.sql, []), engines.ours(query.sql)]);
  const judged = { query, hive, ours };
  if (hive.error === HUNG) return { ...judged, verdict: "hiveHung" };
  if (sameAnswer(hive, ours, query.ordered)) return { ...judged, verdict: hive.error ? "bothFailed" : "agree" };
  if (ours.error === "unsupported") return { ...judged, verdict: "refused" };
  // An error is no second opinion: the plainer Hive lacks some features.
  for (const settings of adjudicate && !ours.error ? PLAINER : []) {
    if (sameAnswer(await engines.hive(query.sql, settings), ours, query.ordered)) {
      return { ...judged, verdict: "hiveDefect", settings };
    }
  }
  return { ...judged, verdict: ours.error ? "failed" : "different" };
}

const rank = ({ verdict }: Judgement): number => VERDICTS.indexOf(verdict);

/** The verdict on a query, with the smallest query found that earns it. */
export async function judge(query: Query, engines: Engines): Promise<Judgement> {
  const whole = await judgeWhole(query, engines, !query.items);
  if (whole.verdict === "agree" || whole.verdict === "hiveHung") return whole;
  if (query.items) {
    // Each item is judged alone, so that one's error or defect cannot hide another's difference.
    const items: Judgement[] = [];
    for (const item of query.items) items.push(await judge(item, engines));
    const worst = items.reduce((a, b) => (rank(b) > rank(a) ? b : a));
    return worst.verdict === "agree" ? judgeWhole(query, engines, true) : worst;
  }
  for (const inner of query.inner ?? []) {
    const smaller = await judge(inner, engines);
    if (rank(smaller) >= rank(whole)) return smaller;
  }
  return whole;
}
