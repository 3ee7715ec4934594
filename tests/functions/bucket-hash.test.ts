import { expect, test } from "vitest";
import { evaluate } from "./evaluate";

// Computed with Hive's own ObjectInspectorUtils and Murmur3 classes.
test.for([
  ["0", 0, 1362653161],
  ["1", 1, 1321152925],
  ["42", 42, 1960085659],
  ["-1", -1, 1626716813],
  ["1L", 1, -913662660],
  ["-1L", 0, -237789309],
  ["123456789012", -1097262584, -1536255035],
  ["''", 0, -965378730],
  ["'abc'", 96354, -885266671],
  ["'GOLD'", 2193504, -712801807],
  ["'서울'", -690101178, 1736909125],
  ["CAST('abc' AS VARCHAR(10))", 126145, -885266671],
  ["DATE '2021-02-01'", 18659, 848246531],
  ["1, 'two', true", 3574518, 267207477],
  ["CAST(NULL AS INT)", 0, 0],
] as const)("both bucketing versions hash %s as Hive does", async ([key, version1, version2]) => {
  const { rows } = await evaluate("hive", `SELECT hash(${key}), murmur_hash(${key})`);
  expect(rows).toEqual([[`${version1}`, `${version2}`]]);
});
