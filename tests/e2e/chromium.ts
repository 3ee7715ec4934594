import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const run = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } }).status ===
  0;

// A download that lacks its system libraries exists but cannot start.
const starts = (path: string) =>
  existsSync(path) && (process.platform !== "linux" || spawnSync(path, ["--version"]).status === 0);

function find() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), chromium.executablePath()].find(
    starts,
  );
}

function install() {
  const isRoot = process.getuid?.() === 0;
  if (isRoot && run("apt-get", "update")) {
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  }
  if (!find()) {
    const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
    run(process.execPath, playwright, "install", "--no-shell", ...(isRoot ? ["--with-deps"] : []), "chromium");
  }
  return find();
}

/** The Chromium in CHROMIUM_PATH or on PATH; failing those, one that this installs. */
export function chromiumPath() {
  const path = process.env.CHROMIUM_PATH || find() || install();
  if (!path)
    throw new Error("Chromium could not be installed. Install it, and name it in CHROMIUM_PATH if it is not on PATH.");
  // Test workers inherit this, and so do not search again.
  return (process.env.CHROMIUM_PATH = path);
}
