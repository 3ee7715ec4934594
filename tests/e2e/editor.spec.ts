import { expect } from "@playwright/test";
import { Cell, test } from "./cell";

test("an edit survives a reload, marked as not yet run", async ({ page }) => {
  await page.goto("/en/lessons/cells/");
  const cell = new Cell(page, "scan");
  await cell.run("SELECT 'kept' AS word;");
  await page.reload();
  await cell.expectState("stale");
  await cell.run();
  await cell.expectValues(["kept"]);

  await cell.button("Reset").click();
  await cell.run();
  await page.reload();
  await cell.run();
  await cell.expectValues(["5000"]);
});

test("tables, columns, functions and settings are completed", async ({ page }) => {
  await page.goto("/en/lessons/cells/");
  const cell = new Cell(page, "scan");
  for (const [start, typed, expected] of [
    ["SELECT * FROM ", "ord", "SELECT * FROM orders"],
    ["SELECT * FROM orders o WHERE o.", "am", "SELECT * FROM orders o WHERE o.amount"],
    ["SELECT ", "coales", "SELECT coalesce"],
    ["SET ", "hive.exec.reducers.ma", "SET hive.exec.reducers.max"],
  ]) {
    await cell.edit(start);
    await page.keyboard.type(typed);
    await expect(page.locator(".suggest-widget.visible .focused")).toContainText(expected.split(/ o\.| /).at(-1)!);
    await page.keyboard.press("Tab");
    await expect(cell.root.locator(".view-lines")).toHaveText(expected);
  }
  await page.keyboard.press("Tab");
  await expect(cell.button("Run")).toBeFocused();
});

test("Enter starts a new line unless the learner has moved to a suggestion", async ({ page }) => {
  await page.goto("/en/lessons/cells/");
  const cell = new Cell(page, "scan");
  const suggestions = page.locator(".suggest-widget.visible");
  await cell.edit("SELECT * FROM orders ");
  await page.keyboard.type("o");
  await expect(suggestions).toBeVisible();
  await page.keyboard.type("\nWHERE o.");
  await expect(suggestions).toContainText("amount");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(cell.root.locator(".view-line")).toHaveText(["SELECT * FROM orders o", "WHERE o.product"]);
});

test("an error is underlined while typing, and explained when run", async ({ page }) => {
  await page.goto("/en/lessons/cells/");
  const cell = new Cell(page, "scan");
  await cell.edit("SELECT id,\namont FROM orders;");
  const underline = cell.root.locator(".squiggly-error");
  await expect(underline).toHaveCount(1);
  const word = await cell.root.locator(".view-lines").getByText("amont").boundingBox();
  const line = await underline.boundingBox();
  expect(line!.x).toBeCloseTo(word!.x, -0.5);
  expect(line!.width).toBeCloseTo(word!.width, -0.5);

  await cell.run(undefined, "error");
  await expect(cell.result).toContainText("line 2, column 1");
  await expect(cell.result).toContainText("amount");
  await cell.run("SELECT 1;");
  await expect(underline).toHaveCount(0);
});

test("what is typed before Monaco arrives is kept, with the caret", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/assets/editor-*.js", (route) => held.then(() => route.continue()));
  await page.goto("/en/");
  const cell = new Cell(page, "first");
  await cell.root.getByRole("textbox").fill("SELECT 4");
  release();
  await expect(cell.root.locator(".view-lines")).toHaveText("SELECT 4");
  await page.keyboard.type("2");
  await cell.run();
  await cell.expectValues(["42"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("reading fetches no engine, and a cell can still be edited and run", async ({ page }) => {
    await page.goto("/en/");
    const cell = new Cell(page, "first");
    await expect(cell.button("Run")).toBeEnabled();
    expect(page.workers()).toEqual([]);
    await cell.root.getByRole("textbox").fill("SELECT count(*) FROM products;");
    await cell.run();
    await cell.expectValues(["4"]);
  });
});
