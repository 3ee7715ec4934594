import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatMessage } from "../../lib/types/message";
import { lab } from "../support/warehouse";

// Jobs, partitions and counters recorded from Apache Hive 2.3.9 on MapReduce.
const cases = readFileSync(new URL("../fixtures/plans/mapreduce.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const NEED_UNMODELLED_SETTING: Record<string, string> = {
  "shuffle-join-group-by-correlation": "hive.optimize.correlation",
  "three-way-same-key": "hive.merge.nway.joins",
  "skew-join": "hive.optimize.skewjoin",
};

const sortedSet = (items: string[]) => [...new Set(items)].sort();

test.for(cases)("$name", async ({ name, files, steps }) => {
  const { run } = await lab(files);
  const notices = [];
  for (const { sql, plan } of steps) {
    const { report, ...outcome } = await run(sql);
    notices.push(...outcome.notices.map((notice) => formatMessage(notice.message)));
    if (!plan) continue;
    const setting = NEED_UNMODELLED_SETTING[name];
    if (setting) return expect(notices).toContainEqual(expect.stringMatching(`^${setting} .* does not model`));

    const { someStage, ...totals } = plan;
    const { stages, joins, scans } = report!;
    expect({
      stages: stages.length,
      joins: sortedSet(joins.map((join) => join.strategy)),
      partitions: sortedSet(
        scans.flatMap(({ table, partitions }) =>
          partitions.filter(({ read }) => read).map((partition) => `${table}/${partition.name}`),
        ),
      ),
    }).toEqual(totals);
    const counters = stages.map((stage) => ({
      mappers: stage.mappers.value,
      reducers: stage.reducers.value,
      inputRows: stage.inputRows.value,
      shuffleRows: stage.shuffleRows.value,
    }));
    if (someStage) expect(counters).toContainEqual(expect.objectContaining(someStage));
  }
});
