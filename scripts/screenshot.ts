// Retakes docs/screenshot.png: the home page, after the edit that its cell suggests.
import { chromium } from "@playwright/test";
import { chromiumPath } from "../tests/e2e/chromium";
import { serve } from "../tests/e2e/serve";

const site = await serve(["start"]);
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, deviceScaleFactor: 1.5 });
  await page.goto(`${site.url}en/`);
  const cell = page.locator("[data-cell]").first();
  const lines = cell.locator(".view-line");
  await lines.filter({ hasText: "WHERE" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("WHERE dt >= '2010-11-24'");
  await cell.getByRole("button", { name: "Run" }).click();
  await page.locator("[data-state=live]").waitFor();
  await page.mouse.move(0, 0);
  const { y, height } = (await cell.boundingBox())!;
  await page.screenshot({
    path: "docs/screenshot.png",
    fullPage: true,
    clip: { x: 0, y: 0, width: 1200, height: y + height + 24 },
  });
} finally {
  await browser.close();
  site.stop();
}
