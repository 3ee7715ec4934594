import { readdirSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { en } from "../../lib/types/messages/en";

const folder = new URL("../../lib/types/messages/en/", import.meta.url);

test("every message is valid, and has a code of its own", async () => {
  const areas = readdirSync(folder).filter((file) => file !== "index.ts");
  const modules = await Promise.all(areas.map((file) => import(new URL(file, folder).pathname)));
  const codes = modules.flatMap((module) => Object.values(module).flatMap((area) => Object.keys(area as object)));
  expect(codes.sort()).toEqual(Object.keys(en).sort());
  for (const [code, text] of Object.entries(en)) {
    expect(() => new IntlMessageFormat(text, "en", undefined, { ignoreTag: true }), code).not.toThrow();
  }
});
