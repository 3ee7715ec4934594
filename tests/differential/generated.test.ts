import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCases } from "../../hive/cases";
import { sameAnswer, type Recorded } from "../../hive/compare/answers";
import { generate, type Query } from "../../hive/compare/generate";
import { judge } from "../../hive/compare/judge";
import { askShuffleLab } from "../../hive/compare/shuffle-lab";
import { hiveFamilies } from "../../lib/functions/hive/library";
import { range } from "../../lib/types/collections";
import { testDatabase } from "../support/database";

const [sample] = readCases(join(import.meta.dirname, "sample.jsonl"));

test("Shuffle Lab gives Hive's answers to the recorded sample", { timeout: 180_000 }, async () => {
  const { files, steps } = sample!;
  const queries = steps.filter((step) => step.rows || step.error);
  const setup = steps.filter((step) => !queries.includes(step)).map((step) => step.sql);
  const ask = await askShuffleLab(await testDatabase(), files!, setup);
  expect(queries.length).toBeGreaterThan(200);
  for (const { sql, ordered, ...hive } of queries) {
    const ours = await ask(sql);
    if (!sameAnswer(hive, ours, ordered)) expect.soft(ours, sql).toEqual(hive);
  }
});

describe("the generator", () => {
  const queries = (seed: number, count: number) => range(count).map((index) => generate(seed, index, 15).sql);

  test("repeats a seed's queries, and makes others for another seed", () => {
    expect(queries(1, 50)).toEqual(queries(1, 50));
    expect(new Set([...queries(1, 50), ...queries(2, 50)]).size).toBeGreaterThan(95);
  });

  test("calls at least four in five of the built-in functions", () => {
    const called = new Set(
      queries(1, 1500)
        .join(" ")
        .match(/\w+(?=\()/g),
    );
    const functions = Object.values(hiveFamilies)
      .flat()
      .filter(({ signature }) => signature);
    const unused = functions.filter(({ names }) => !names.some((name) => called.has(name)));
    expect(unused.length, unused.map(({ names }) => names[0]).join(" ")).toBeLessThan(functions.length / 5);
  });
});

describe("the verdict", () => {
  const rows = (type: string, ...cells: string[]): Recorded => ({ types: [type], rows: cells.map((cell) => [cell]) });
  const one = rows("int", "1");
  const verdict = async (hive: Recorded, ours: Recorded, plainer = hive, query: Partial<Query> = {}) => {
    const engines = { hive: async (_: string, off: string[]) => (off.length ? plainer : hive), ours: async () => ours };
    return (await judge({ shape: "", sql: "", ...query }, engines)).verdict;
  };

  test("is a difference for another value, type, count or order", async () => {
    expect(await verdict(one, one)).toBe("agree");
    expect(await verdict(one, rows("int", "2"))).toBe("different");
    expect(await verdict(one, rows("bigint", "1"))).toBe("different");
    expect(await verdict(one, rows("int", "1", "1"))).toBe("different");
    expect(await verdict(rows("double", "1.0"), rows("double", "1.0000001"))).toBe("different");
    const [up, down] = [rows("int", "1", "2"), rows("int", "2", "1")];
    expect(await verdict(up, down)).toBe("agree");
    expect(await verdict(up, down, up, { ordered: true })).toBe("different");
  });

  test("tells failures apart", async () => {
    expect(await verdict({ error: "semantic" }, one)).toBe("different");
    expect(await verdict({ error: "semantic" }, { error: "semantic" })).toBe("bothFailed");
    expect(await verdict({ error: "semantic" }, { error: "internal" })).toBe("failed");
    expect(await verdict(one, { error: "semantic" })).toBe("failed");
    expect(await verdict(one, { error: "unsupported" })).toBe("refused");
  });

  test("blames Hive only if Hive itself gives our answer with optimisations off", async () => {
    expect(await verdict(one, rows("int", "2"), rows("int", "2"))).toBe("hiveDefect");
    expect(await verdict(one, rows("int", "2"), rows("int", "3"))).toBe("different");
  });
});
