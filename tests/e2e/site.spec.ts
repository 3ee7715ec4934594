import { expect } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { Cell, test } from "./cell";

test("the root leads to the course, and one engine serves lesson after lesson", async ({ page }) => {
  let engines = 0;
  page.on("worker", (worker) => (engines += Number(worker.url().includes("/engine-"))));
  await page.goto("/");
  await expect(page).toHaveURL("/en/");
  await new Cell(page, "first").run();
  await page.getByRole("link", { name: "the cells" }).click();
  await expect(page.getByText("That read 10 partitions.")).toBeVisible();
  await page.getByRole("link", { name: "Next Challenges" }).click();
  await page.getByRole("navigation", { name: "Lessons" }).getByRole("link", { name: "Spectrum" }).click();

  const priced = new Cell(page, "priced");
  await priced.run();
  await priced.expectValues(["500"]);
  expect(await priced.value("dollars")).toBeCloseTo(((await priced.value("bytesScanned")) / 1e12) * 5, 3);
  const inHive = new Cell(page, "in-hive");
  await inHive.run();
  await inHive.expectValues(["5000"]);
  expect(engines).toBe(1);
});

test("a failed download of the engine can be retried", async ({ page, context }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  await page.goto("/en/");
  const cell = new Cell(page, "first");
  await cell.run(undefined, "error");
  await expect(cell.result).toContainText("could not be loaded");
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Engine ready")).toBeVisible();
  await cell.run();
});

test("blocked storage is said plainly, and cells still work", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.goto("/en/");
  await expect(page.getByText("This browser is not storing your work.")).toBeVisible();
  const cell = new Cell(page, "first");
  await cell.run("SELECT 7;");
  await cell.expectValues(["7"]);
});

test("files are served compressed, and a wrong address gets the list of lessons", async ({ page, request }) => {
  for (const encoding of ["br", "gzip"]) {
    const response = await request.get("/en/", { headers: { "Accept-Encoding": encoding } });
    expect(response.headers()["content-encoding"]).toBe(encoding);
  }
  expect((await page.goto("/en/lessons/no-such-lesson/"))!.status()).toBe(404);
  await page.getByRole("link", { name: "Spectrum" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Spectrum");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson still shows its SQL, rows and metrics", async ({ page }) => {
    await page.goto("/en/lessons/cells/");
    const cell = new Cell(page, "scan");
    await expect(cell.root.locator(".sql-keyword").first()).toHaveText("SELECT");
    await expect(cell.result.getByRole("cell")).toBeVisible();
    await cell.expectValues(["5000"]);
    await expect(cell.metrics).toContainText("10 of 10 partitions");
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in cells, feedback and menus in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("/en/lessons/challenges/");
    await page.getByRole("button", { name: "Fifty" }).click();
    await page.getByRole("button", { name: "Show the solution" }).click();
    const cell = new Cell(page, "third");
    await cell.run("SELECT product, count(*) FROM orders GROUP BY product;");
    await cell.button("Tables and files").click();
    await cell.button("Show formulas").click();
    await expect(cell.root).toContainText("in storage");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Previous Cells" }).click();
    await new Cell(page, "scan").edit("SELECT 1;");
    await expectAccessible(page);

    await page.goto("/no-such-page/");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Lessons" }).click();
    await expectAccessible(page);
  });
}
