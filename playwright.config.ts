import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/e2e/chromium";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/e2e/global-setup.ts",
  // Each page runs an engine, which keeps a core busy.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  use: {
    // Set by the global set-up, before workers read this file again.
    baseURL: process.env.FIXTURE_URL,
    actionTimeout: 45_000,
    viewport: { width: 1360, height: 900 },
    launchOptions: { executablePath: chromiumPath() },
  },
});
