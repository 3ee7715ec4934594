import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { libraries } from "../../lib/functions/libraries";
import { functionReference, REFERENCE_PATH } from "../../scripts/function-reference";

test("docs/functions.md is current: run `npm run docs:functions`", async () => {
  expect(readFileSync(REFERENCE_PATH, "utf8")).toBe(await functionReference());
});

test.for(Object.entries(libraries))("%s lists no function as both present and missing", ([, library]) => {
  expect([...library.missing].filter((name) => library.functions.has(name))).toEqual([]);
});
