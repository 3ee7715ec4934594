import { expect, test } from "vitest";
import type { ChallengeRules } from "../../lib/grading/challenge";
import { compileExpected, grade } from "../../lib/grading/grade";
import { formatMessage } from "../../lib/types/message";
import { datasetOf, lab } from "../support/warehouse";

const dataset = datasetOf({
  name: "sales",
  columns: "(day INT, shop STRING, amount DOUBLE) PARTITIONED BY (dt INT)",
  scale: 1000,
  generator:
    "SELECT 'dt=' || i % 10 || '/part' AS file, (i % 10)::INT AS day, 's' || i % 3 AS shop, seeded_uniform('a', i) AS amount FROM range(900) t(i)",
});
const SOLUTION = "SELECT shop, sum(amount) AS total FROM sales WHERE dt = 4 GROUP BY shop";
const BUDGET = { budget: { partitions: 1, bytesScanned: 5_000_000 } };

async function challenge(rules: ChallengeRules, solution = SOLUTION) {
  const variants = [(await lab()).warehouse, (await lab()).warehouse];
  for (const [index, warehouse] of variants.entries()) await warehouse.load(dataset, { seed: 1 + index });
  const expected = await compileExpected(solution, rules, variants);
  const judge = async (submission: string) => {
    const { reason, ...verdict } = await grade(submission, rules, expected, variants);
    return { ...verdict, reason: reason && formatMessage(reason) };
  };
  return { judge, expected };
}

test("any rewrite with the right rows and cost passes", async () => {
  const { judge } = await challenge(BUDGET);
  const rewrite =
    "SELECT s, avg(a) * count(*) FROM (SELECT shop s, amount a, dt FROM sales) t WHERE dt + 1 IN (5) GROUP BY s ORDER BY s DESC";
  for (const submission of [SOLUTION, rewrite])
    expect(await judge(submission)).toMatchObject({ correct: true, withinBudget: true });
});

test("a constant answer fails on the second sample", async () => {
  const { judge, expected } = await challenge(BUDGET);
  const constants = expected[0]![0]!.rows.map(([shop, total]) => `SELECT '${shop}', ${total}D`).join(" UNION ALL ");
  expect(await judge(constants)).toMatchObject({
    correct: false,
    withinBudget: true,
    reason: expect.stringMatching(/another seed/),
  });
});

test("a LIMIT trick is told which rows differ", async () => {
  const { judge } = await challenge(BUDGET);
  const verdict = await judge(
    "SELECT shop, sum(amount) FROM (SELECT * FROM sales WHERE dt = 4 LIMIT 89) t GROUP BY shop",
  );
  expect(verdict).toMatchObject({ correct: false, difference: { missingCount: 1, unexpectedCount: 1 } });
  expect((await judge(`${SOLUTION} LIMIT 2`)).reason).toBe("The answer has 3 rows, but yours has 2.");
});

test.for([
  "SELECT shop, sum(amount) FROM (SELECT * FROM sales WHERE dt = 4 LIMIT 500) t GROUP BY shop",
  "CREATE TABLE few AS SELECT * FROM sales WHERE dt = 4 LIMIT 500; SELECT shop, sum(amount) FROM few GROUP BY shop",
])("a LIMIT that spares the sample but cuts the real table fails: %s", async (submission) => {
  const { judge } = await challenge(BUDGET);
  expect(await judge(submission)).toMatchObject({ correct: false, reason: expect.stringMatching(/inner LIMIT/) });
  expect((await judge(submission.replace("500", "90000"))).correct).toBe(true);
});

test("a correct but costly query is told which budget it missed", async () => {
  const { judge } = await challenge(BUDGET);
  const verdict = await judge(SOLUTION.replace("dt =", "day ="));
  expect(verdict).toMatchObject({ correct: true, withinBudget: false });
  expect(verdict.budgets[0]).toEqual({ name: "partitions", limit: 1, value: 10, met: false });
});

test("precomputing into a table saves nothing", async () => {
  const { judge } = await challenge(BUDGET);
  expect(await judge(`CREATE TABLE ready AS ${SOLUTION.replace("dt =", "day =")}; SELECT * FROM ready`)).toMatchObject({
    correct: true,
    withinBudget: false,
  });
});

test("a table design is judged, and may be charged, by its follow-up query", async () => {
  const design = (layout: string) => `CREATE TABLE mine ${layout} AS SELECT amount, shop FROM sales`;
  const rules = {
    budget: { rowsScanned: 300_000 },
    charge: "follow-up" as const,
    followUp: "SELECT count(*), max(amount) FROM mine WHERE shop = 's1'",
  };
  const { judge } = await challenge(rules, design("PARTITIONED BY (shop)"));
  expect(await judge(design("PARTITIONED BY (shop)"))).toMatchObject({ correct: true, withinBudget: true });
  expect(await judge(design(""))).toMatchObject({ correct: true, withinBudget: false });
  expect(await judge("SELECT 1")).toMatchObject({
    correct: false,
    withinBudget: false,
    reason: expect.stringMatching(/no table named mine/),
  });
});

test.for([
  "SET mapreduce.job.reduces=1",
  "SET mapred.reduce.tasks=1",
  "SET hiveconf:mapreduce.job.reduces=1",
  "SET hivevar:k=hive.auto.convert.join; SET ${k}=false",
  "RESET",
  "DROP TABLE sales",
])("the rules stop %s", async (statement) => {
  const { judge } = await challenge({
    ...BUDGET,
    locked: ["mapreduce.job.reduces", "hive.auto.*"],
    allow: ["query", "set", "reset"],
  });
  expect(await judge(`${statement}; ${SOLUTION}`)).toMatchObject({
    correct: false,
    reason: expect.stringMatching(/This challenge/),
  });
});

test("SHOW and DESCRIBE are always allowed", async () => {
  const { judge } = await challenge({ ...BUDGET, allow: ["query"] });
  expect((await judge(`SHOW TABLES; ${SOLUTION}; DESCRIBE sales`)).correct).toBe(true);
});

test("a declared order is checked, and ties may fall either way", async () => {
  const rows = "SELECT shop, day, max(amount) FROM sales GROUP BY shop, day ORDER BY";
  const { judge } = await challenge({ budget: {}, orderedBy: [2] }, `${rows} day, shop`);
  expect((await judge(`${rows} day, shop DESC`)).correct).toBe(true);
  expect((await judge(`${rows} shop, day`)).reason).toMatch(/from row 2 .* by day/);
});

test("rows are a multiset, numbers compare by value, and NULL is not the text NULL", async () => {
  const { judge } = await challenge(
    { budget: {} },
    "SELECT CAST(10 AS DECIMAL(5,2)), CAST(NULL AS STRING) FROM sales LIMIT 2",
  );
  expect((await judge("SELECT 10, NULL FROM sales LIMIT 2")).correct).toBe(true);
  for (const wrong of [
    "SELECT 10, NULL",
    "SELECT 100, NULL FROM sales LIMIT 2",
    "SELECT 10, 'NULL' FROM sales LIMIT 2",
    "SHOW TABLES",
    "",
  ]) {
    expect((await judge(wrong)).correct, wrong).toBe(false);
  }
});
