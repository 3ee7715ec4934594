import { expect } from "@playwright/test";
import { Cell, test } from "./cell";

test.beforeEach(({ page }) => page.goto("/en/lessons/cells/"));

test("editing a partition filter changes rows, partitions and bytes", async ({ page }) => {
  const cell = new Cell(page, "scan");
  await cell.expectState("stored");
  await cell.expectValues(["5000"]);
  expect(await cell.value("partitions")).toBe(10);
  const allBytes = await cell.value("bytesScanned");

  await cell.edit("SELECT count(*) AS n FROM orders WHERE dt >= '2024-01-09';");
  await cell.expectState("stale");
  await page.keyboard.press("ControlOrMeta+Enter");
  await cell.expectState("live");
  await cell.expectValues(["1000"]);
  await expect(cell.metrics.getByRole("img", { name: "2 of 10 partitions" })).toBeVisible();
  await expect(cell.total("partitions")).toContainText("down 5× from 10");
  expect((await cell.value("bytesScanned")) / allBytes).toBeCloseTo(0.2, 1);

  await cell.button("Show formulas").click();
  await expect(cell.metrics).toContainText("Projected.");
  await cell.button("Reset").click();
  await cell.expectState("stored");
  await cell.expectValues(["5000"]);
  await expect(cell.root.locator(".view-lines")).toContainText("2024-01-01");
});

test("turning a map join into a shuffle join makes reducers appear", async ({ page }) => {
  const cell = new Cell(page, "join");
  const reducers = cell.metrics.getByRole("group", { name: "Reducers" });
  await expect(cell.metrics.locator("[data-join]")).toContainText("Map join");
  await expect(reducers.getByRole("img")).toHaveCount(0);

  await cell.run(`SET hive.auto.convert.join=false;
SELECT o.id, p.colour FROM orders o JOIN products p ON o.product = p.product;`);
  await expect(cell.metrics.locator("[data-join]")).toContainText("Shuffle join");
  await expect(reducers.getByRole("img", { name: /\d+ reducers/ })).toBeVisible();
  await expect(reducers).toContainText(/Heaviest key .*product = tea/);
  expect(await cell.value("shuffleBytes")).toBeGreaterThan(0);
});

async function cancelRunaway(cell: Cell) {
  const runaway = "SELECT sum(a.amount * b.id % (c.id + 1)) FROM orders a CROSS JOIN orders b CROSS JOIN orders c;";
  await cell.run(runaway, "running");
  // Long enough for the query to be under way.
  await cell.page.waitForTimeout(500);
  await cell.button("Cancel").click();
  await expect(cell.root.getByRole("status")).toHaveText("Cancelled");
  await cell.run("SELECT sum(n) FROM notes;");
  await cell.expectValues(["11"]);
}

test("a runaway cross join can be cancelled, and the next query sees the lesson's tables", async ({ page }) => {
  const cell = new Cell(page, "read");
  await cell.run();
  await cancelRunaway(cell);
});

test("an engine that ignores a cancel is replaced, with the lesson's tables", async ({ page }) => {
  const cell = new Cell(page, "read");
  await cell.run();
  const engine = page.workers().find((worker) => worker.url().includes("/engine-"))!;
  await engine.evaluate(() => void (AbortController.prototype.abort = () => {}));
  await cancelRunaway(cell);
  expect(page.workers()).not.toContain(engine);
});

test("cells give the same results in any order, and when run twice", async ({ page }) => {
  const [create, append, read] = ["create", "append", "read"].map((id) => new Cell(page, id));
  const expected = new Map([
    [create, []],
    [append, ["11"]],
    [read, ["11", "hive.auto.convert.join=true"]],
  ]);
  for (const cell of [read, append, append, create, read, create, append, read]) {
    await cell.run();
    await expect(cell.result.getByRole("group", { name: "Rows" }).getByRole("cell")).toHaveText(expected.get(cell)!);
  }
  await expect(create.result).toContainText("1 file added");

  await append.run("DROP TABLE notes;");
  await read.run();
  await read.expectValues(expected.get(read)!);
});

test("the grid keeps values exact, tells NULL from text, and draws only the rows in view", async ({ page }) => {
  const cell = new Cell(page, "scan");
  await cell.run("SELECT 9007199254740993 AS big, 'NULL' AS word, CAST(NULL AS INT) AS gap, '<img src=x>' AS markup;");
  await cell.expectValues(["9007199254740993", "NULL", "NULL", "<img src=x>"]);
  await expect(cell.result.locator("[data-null]")).toHaveCount(1);
  await expect(cell.result.getByRole("columnheader").first()).toContainText("bigint");

  await cell.run("SELECT id FROM orders ORDER BY id;");
  await expect(cell.result).toContainText("5,000 rows.");
  expect(await cell.result.getByRole("row").count()).toBeLessThan(40);
  await cell.result.getByRole("group").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(cell.result.getByRole("cell", { name: "4999" })).toBeInViewport();
});

test("the catalog and files are those that the cell starts from", async ({ page }) => {
  const [before, after] = [new Cell(page, "create"), new Cell(page, "append")];
  for (const cell of [before, after]) await cell.button("Tables and files").click();
  const browser = (cell: Cell) => cell.root.getByRole("region", { name: "Tables and files" });
  await expect(browser(before).locator("summary")).toHaveText([/orders.*keeps its files.*10 partitions/, /products/]);
  await expect(browser(after).locator("summary", { hasText: "notes" })).toContainText("dropping it deletes its files");
  await expect(browser(after)).toContainText("3 tables");
  await browser(after).getByRole("searchbox").fill("notes");
  await expect(browser(after)).toContainText("1 file in storage");
});

test("picking a row draws its window frame", async ({ page }) => {
  const frames = new Cell(page, "frames").root.getByRole("region", { name: "Window frame" });
  await frames.getByRole("radio", { name: "6", exact: true }).check();
  await expect(frames.locator("[data-in-frame=true] label")).toHaveText(["4", "5", "6"]);
});

test("a frame is numbered within its partition, and stays inside it", async ({ page }) => {
  const cell = new Cell(page, "frames");
  await cell.run("SELECT sum(amount) OVER (PARTITION BY dt) FROM orders;");
  const frames = cell.root.getByRole("region", { name: "Window frame" });
  const firstRows = frames.getByRole("radio", { name: "1", exact: true });
  for (const partition of [0, 1]) {
    await firstRows.nth(partition).check();
    await expect(frames.getByRole("status")).toHaveText("For row 1, the function looks at 500 rows: 1 to 500.");
    await expect(frames.locator("[data-in-frame=true] label", { hasText: /^1$/ })).toHaveCount(1);
  }
});

test("no key is called the heaviest when each has one row", async ({ page }) => {
  const cell = new Cell(page, "scan");
  await cell.run("SELECT product, count(*) FROM products GROUP BY product;");
  await expect(cell.metrics).toContainText("One reducer gets everything");
  await expect(cell.metrics).not.toContainText("Heaviest key");
});
