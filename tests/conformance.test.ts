import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { readCases, type Step } from "../hive/cases";
import { formatMessage } from "../lib/types/message";
import type { Cell, Outcome } from "../lib/warehouse/outcome";
import { Warehouse } from "../lib/warehouse/warehouse";
import { testDatabase } from "./support/database";

interface Listed {
  case: string;
  sql: string;
  rows?: Cell[][];
  error?: Step["error"] | null;
}

const folder = join(import.meta.dirname, "fixtures/hive");
const { gaps, departures }: Record<"gaps" | "departures", Listed[]> = parse(
  readFileSync(join(folder, "known-gaps.yaml"), "utf8"),
);
const cases = readdirSync(folder)
  .filter((file) => file.endsWith(".jsonl"))
  .flatMap((file) =>
    readCases(join(folder, file)).map((entry) => ({ ...entry, id: `${basename(file, ".jsonl")}/${entry.name}` })),
  );

/** The order of a sum moves a double's last digits, but never its notation. */
function sameCell(want: Cell, got: Cell | undefined, type?: string) {
  if (want === got) return true;
  if (type !== "double" || !want || !got || want.replace(/\d+/g, "#") !== got.replace(/\d+/g, "#")) return false;
  return Math.abs(Number(want) - Number(got)) <= 1e-12 * Math.abs(Number(want));
}

/** Puts the expected form and order on the rows that match, so that a failure shows only real differences. */
function alignRows({ rows = [], types, ordered }: Step, actual: Cell[][]) {
  const matches = (want: Cell[], got: Cell[]) =>
    want.length === got.length && want.every((cell, column) => sameCell(cell, got[column], types?.[column]));
  if (ordered) return actual.map((got, index) => (rows[index] && matches(rows[index], got) ? rows[index] : got));
  const left = [...actual];
  const found = rows.filter((want) => {
    const index = left.findIndex((got) => matches(want, got));
    if (index >= 0) left.splice(index, 1);
    return index >= 0;
  });
  return [...found, ...left];
}

/** Hive finds some faults later than we do. What matters is that it is a real fault, and not mistaken for bad syntax. */
const acceptedCodes = (recorded: string) => ["semantic", "runtime", ...(recorded === "syntax" ? ["syntax"] : [])];

function check(step: Step, { error, result }: Outcome) {
  const label = error ? `${step.sql}\n${formatMessage(error.message)}\n` : step.sql;
  if (step.error) return expect.soft(error?.code, label).toBeOneOf(acceptedCodes(step.error));
  expect.soft(error?.code, label).toBeUndefined();
  if (error || !step.rows) return;
  expect.soft(alignRows(step, result?.rows ?? []), label).toEqual(step.rows);
  const types = result?.columns.map((column) => column.type);
  if (step.types) expect.soft(types, label).toEqual(step.types);
}

describe("answers recorded on a real Hive", () => {
  test.for(cases.map((entry) => [entry.id, entry] as const))("%s", async ([id, { files = {}, steps, recordedOn }]) => {
    expect(recordedOn, "run `npm run hive:record` on this case").toBeDefined();
    const warehouse = Warehouse.create(await testDatabase(), { dialect: "hive" });
    onTestFinished(() => warehouse.dispose());
    warehouse.addFiles(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));

    for (const step of steps) {
      const isThis = (entry: Listed) => entry.case === id && entry.sql === step.sql;
      const [outcome] = await warehouse.run(step.sql);
      if (gaps.some(isThis)) expect.soft(outcome?.error?.code, `Known gap: ${step.sql}`).toBe("unsupported");
      else check({ ...step, ...departures.find(isThis) } as Step, outcome!);
    }
  });

  test("every gap and departure names a recorded statement", () => {
    const isRecorded = (entry: Listed) =>
      cases.some(({ id, steps }) => id === entry.case && steps.some(({ sql }) => sql === entry.sql));
    expect([...gaps, ...departures].filter((entry) => !isRecorded(entry))).toEqual([]);
  });
});
