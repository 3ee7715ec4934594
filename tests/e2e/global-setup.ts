import { fileURLToPath } from "node:url";
import { serve } from "./serve";

/** Most tests use a small course of their own, so that editing a lesson does not break them. */
export default async function setUp() {
  const fixture = await serve(["start", fileURLToPath(new URL("../fixtures/course", import.meta.url))]);
  process.env.FIXTURE_URL = fixture.url;
  return fixture.stop;
}
