import { expose } from "comlink";
import type { Database } from "../../duckdb/database";
import { openDatabase } from "../../duckdb/open-browser";
import type { Grade } from "../../grading/challenge";
import { grade } from "../../grading/grade";
import type { Problem } from "../../types/sql-error";
import type { FileSummary, RunOptions, Summary } from "../../warehouse/outcome";
import { Notebook, type NotebookFile } from "../notebook";
import type { CellOutput, Place } from "../page";

const LIVE_ROWS = 10_000;

export interface Target {
  notebookUrl: string;
  place: Place;
  /** Set to have the run graded. */
  challenge?: string;
}

export interface LiveOutput extends CellOutput {
  grade?: Omit<Grade, "outcomes" | "totals">;
}

let database: Database;
let page: { url: string; notebook: Notebook; challenges: NotebookFile["challenges"] };
let running: AbortController | undefined;

async function fetchNotebook(url: string): Promise<NotebookFile> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response.json();
}

/** The client calls one method at a time, apart from `cancel`, and calls `prepare` before those that follow it. */
const engine = {
  async start(wasmUrl: string, onProgress: (bytesLoaded: number) => void): Promise<void> {
    database = await openDatabase(wasmUrl, onProgress);
  },

  async prepare({ notebookUrl, place }: Target): Promise<void> {
    const previous = page?.url === notebookUrl ? undefined : page;
    if (page?.url !== notebookUrl) {
      const { plan, challenges } = await fetchNotebook(notebookUrl);
      page = { url: notebookUrl, notebook: new Notebook(database, plan), challenges };
    }
    await page.notebook.stateAt(place);
    // Only now, so that tables which both pages use are not generated again.
    await previous?.notebook.dispose();
  },

  async prepareGrading({ place }: Target): Promise<void> {
    await page.notebook.variantsAt(place);
  },

  async run({ place, challenge }: Target, sql: string, onRows: RunOptions["onRows"]): Promise<LiveOutput> {
    running = new AbortController();
    const options = { maxRows: LIVE_ROWS, signal: running.signal, onRows };
    if (!challenge) return page.notebook.run(place, sql, options);
    const { rules, expected } = page.challenges[challenge]!;
    const variants = await page.notebook.variantsAt(place);
    const { outcomes, totals, ...verdict } = await grade(sql, rules, expected, variants, options);
    return { outcomes, totals, grade: verdict };
  },

  cancel(): void {
    running?.abort();
  },

  async check({ place }: Target, sql: string): Promise<Problem[]> {
    return (await page.notebook.stateAt(place)).check(sql);
  },

  async summary({ place }: Target): Promise<Summary> {
    return (await page.notebook.stateAt(place)).summary();
  },

  async listFiles({ place }: Target): Promise<FileSummary[]> {
    return (await page.notebook.stateAt(place)).listFiles();
  },
};

export type EngineApi = typeof engine;

expose(engine);
