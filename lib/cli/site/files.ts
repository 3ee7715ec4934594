import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** The files at or below `path`, in order, leaving out hidden ones. */
export function filesUnder(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length} `).update(part);
  return hash.digest("hex").slice(0, 16);
}

/** Changes when any file at or below the paths does. */
export const fingerprint = (paths: string[]): string =>
  hashOf(...paths.flatMap((path) => filesUnder(path).flatMap((file) => [relative(path, file), readFileSync(file)])));

/** Leaves an unchanged file alone, so that the development server reloads only what changed. */
export function writeIfChanged(file: string, content: string | Uint8Array): void {
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
