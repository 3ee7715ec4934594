import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { UNTRIED, withAttempt } from "../../lib/progress/records";
import { ProgressStore } from "../../lib/progress/store";

const challenge = { kind: "challenge", page: "p", id: "c" } as const;
const draft = { kind: "draft", page: "p", id: "c" } as const;

async function reopened(course: string) {
  const store = new ProgressStore(course);
  await store.load();
  return store;
}

const attempt = (store: ProgressStore, correct: boolean, withinBudget: boolean) =>
  store.update(challenge, (record) => withAttempt(record ?? UNTRIED, { correct, withinBudget }, { files: 1 }));

test("a right but costly attempt and a cheap but wrong one do not add up to a pass", async () => {
  const store = new ProgressStore("apart");
  await attempt(store, true, false);
  await attempt(store, false, true);
  expect((await reopened("apart")).get(challenge)).toMatchObject({ attempts: 2, correct: true, withinBudget: false });
});

test("a failure in one tab does not undo a pass in another", async () => {
  const [first, second] = [await reopened("tabs"), await reopened("tabs")];
  await attempt(first, true, true);
  await attempt(second, false, false);
  expect((await reopened("tabs")).get(challenge)).toMatchObject({ attempts: 2, withinBudget: true });
});

test("drafts belong to one course, and can be removed", async () => {
  const store = new ProgressStore("one");
  await store.set(draft, { sql: "new", original: "old" });
  expect((await reopened("one")).get(draft)?.sql).toBe("new");
  expect((await reopened("other")).get(draft)).toBeUndefined();
  await store.set(draft, undefined);
  expect((await reopened("one")).get(draft)).toBeUndefined();
});

test("open tabs follow each other's drafts and challenges, within one course", async () => {
  const [first, second, elsewhere] = [await reopened("step"), await reopened("step"), await reopened("elsewhere")];
  await first.set(draft, { sql: "work", original: "old" });
  await attempt(first, true, true);
  await expect.poll(() => second.get(challenge)).toMatchObject({ attempts: 1, withinBudget: true });
  expect(second.get(draft)?.sql).toBe("work");
  expect(elsewhere.get(draft)).toBeUndefined();
  await second.set(draft, undefined);
  await expect.poll(() => first.get(draft)).toBeUndefined();
});
