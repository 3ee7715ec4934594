import { expect } from "@playwright/test";
import { Cell, test } from "./cell";

const ADDRESS = "/en/lessons/challenges/";
const EXPLANATION = "Each day has a tenth of the orders.";

test.beforeEach(({ page }) => page.goto(ADDRESS));

test("a prediction hides its answer until the learner has chosen", async ({ page, request }) => {
  const cell = new Cell(page, "one-day");
  expect(await (await request.get(ADDRESS)).text()).not.toContain(EXPLANATION);
  await expect(cell.result).toHaveText("Make your prediction to see the result.");
  await expect(cell.total("partitions")).toHaveCount(0);

  await page.getByRole("button", { name: "Fifty" }).click();
  await expect(page.getByRole("button", { name: "Five hundred" })).toContainText("The answer");
  await expect(page.getByText(EXPLANATION)).toBeVisible();
  await cell.run();
  await cell.expectValues(["500"]);
  await page.reload();
  await expect(page.getByRole("button", { name: "Fifty" })).toContainText("Your guess");
});

test("running the cell skips its prediction", async ({ page }) => {
  await new Cell(page, "one-day").run();
  await expect(page.getByText("Skipped.")).toBeVisible();
  await expect(page.getByText(EXPLANATION)).toBeVisible();
});

test("a challenge fails on cost, on rows and on tricks, and then passes", async ({ page }) => {
  const cell = new Cell(page, "third");
  const verdict = cell.root.locator("[data-verdict]");
  const done = page.getByRole("navigation", { name: "Lessons" }).getByRole("img", { name: "Done" });
  const totals = "SELECT product, sum(amount) AS total FROM";

  await expect(page.getByText("Only these statements: SELECT, CREATE TABLE, SHOW, DESCRIBE")).toBeVisible();
  await cell.run();
  await expect(verdict).toContainText("Right rows, but over budget");
  await expect(verdict).toContainText("Partitions read: 10, against a budget of 1.");
  await expect(page.getByText("Right rows, not yet within budget")).toBeVisible();
  const values = await cell.result.getByRole("cell").allTextContents();
  const constants = [0, 2, 4, 6].map((at) => `SELECT '${values[at]}' AS product, ${values[at + 1]}L AS total`);

  await cell.run(`${totals} orders WHERE dt = '2024-01-04' GROUP BY product;`);
  await expect(verdict).toContainText("4 expected rows are missing");
  await expect(verdict.getByRole("group", { name: /missing/ })).toContainText(values[1]);

  for (const [trick, outcome] of [
    [constants.join(" UNION ALL "), "wrong"],
    [`${totals} orders WHERE dt = '2024-01-03' GROUP BY product LIMIT 1;`, "wrong"],
    [`CREATE TABLE answer AS ${totals} orders WHERE id % 10 = 2 GROUP BY product; SELECT * FROM answer;`, "costly"],
  ]) {
    await cell.run(trick);
    await expect(verdict).toHaveAttribute("data-verdict", outcome);
  }
  await expect(done).toHaveCount(0);

  await cell.run(`WITH day3 AS (SELECT * FROM orders WHERE dt IN ('2024-01-03')) ${totals} day3 GROUP BY product;`);
  await expect(verdict).toHaveAttribute("data-verdict", "passed");
  await expect(page.getByText("Only a filter on the partition column prunes.")).toBeVisible();
  await cell.run("SELECT 1;");
  await page.reload();
  await expect(done).toHaveCount(1);
  await expect(cell.root).toContainText("You have passed this challenge.");
  await expect(cell.root).toContainText("The rows and metrics shown are the original query’s. Press Run");
});

test("hints come one at a time, and the solution only on request", async ({ page }) => {
  const challenge = page.locator("[data-challenge]");
  await challenge.getByRole("button", { name: "Show hint 1 of 2" }).click();
  await expect(challenge).toContainText("Which column names the directories?");
  await expect(challenge).not.toContainText("2024-01-03");
  await challenge.getByRole("button", { name: "Show hint 2 of 2" }).click();
  await expect(challenge).toContainText("The third day is 2024-01-03.");
  await expect(challenge).not.toContainText("dt = '2024-01-03'");
  await challenge.getByRole("button", { name: "Show the solution" }).click();
  await expect(challenge).toContainText("dt = '2024-01-03'");
});
