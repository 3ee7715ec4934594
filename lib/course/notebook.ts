import type { Database } from "../duckdb/database";
import type { ChallengeRules, Expected } from "../grading/challenge";
import { totalsOf } from "../simulate/totals";
import type { Dialect } from "../types/dialect";
import { SqlError } from "../types/sql-error";
import type { Dataset, LoadOptions } from "../warehouse/dataset";
import type { Outcome, RunOptions } from "../warehouse/outcome";
import { Warehouse } from "../warehouse/warehouse";
import type { CellOutput, Place } from "./page";

/** All it takes to rebuild the state at any cell of a page. */
export interface NotebookPlan {
  dialect: Dialect;
  now: number;
  settings: Record<string, string>;
  datasets: { dataset: Dataset; options: LoadOptions }[];
  /** The cells that change tables or files, in reading order. */
  steps: { dialect: Dialect; sql: string }[];
}

export interface NotebookFile {
  plan: NotebookPlan;
  challenges: Record<string, { rules: ChallengeRules; expected: Expected }>;
}

export const outputOf = (outcomes: Outcome[]): CellOutput => ({
  outcomes,
  totals: totalsOf(outcomes.flatMap((outcome) => outcome.report ?? [])),
});

async function runOrThrow(warehouse: Warehouse, sql: string): Promise<void> {
  const failed = (await warehouse.run(sql, { maxRows: 0 })).find((outcome) => outcome.error);
  if (failed?.error) throw new SqlError(failed.error);
}

/** The states that one page's cells run on, each built when first needed. Call one method at a time. */
export class Notebook {
  private readonly states = new Map<string, Warehouse>();

  constructor(
    private readonly database: Database,
    readonly plan: NotebookPlan,
  ) {}

  /** Variant 0 is the data the learner sees. Never run a statement on the answer: fork it. */
  async stateAt({ dialect, step }: Place, variant = 0): Promise<Warehouse> {
    const last = this.plan.steps[step - 1];
    if (last && last.dialect !== dialect) return this.stateAt({ dialect, step: step - 1 }, variant);
    const key = `${dialect} ${step} ${variant}`;
    const state =
      this.states.get(key) ??
      (last
        ? await this.advance(await this.stateAt({ dialect, step: step - 1 }, variant), last.sql)
        : await this.load(dialect, variant));
    this.states.set(key, state);
    return state;
  }

  /** The states that a challenge is judged on. */
  async variantsAt(place: Place): Promise<Warehouse[]> {
    return [await this.stateAt(place, 0), await this.stateAt(place, 1)];
  }

  async run(place: Place, sql: string, options: RunOptions): Promise<CellOutput> {
    const fork = (await this.stateAt(place)).fork();
    try {
      return outputOf(await fork.run(sql, options));
    } finally {
      await fork.dispose();
    }
  }

  async dispose(): Promise<void> {
    for (const state of this.states.values()) await state.dispose();
    this.states.clear();
  }

  private async load(dialect: Dialect, variant: number): Promise<Warehouse> {
    const warehouse = Warehouse.create(this.database, { dialect, now: this.plan.now });
    const isOwn = dialect === this.plan.dialect;
    for (const { dataset, options } of this.plan.datasets) {
      const offered = dataset.tables.filter((table) => table.dialects[dialect]).map((table) => table.name);
      const tables = options.tables?.filter((name) => offered.includes(name)) ?? offered;
      if (tables.length > 0) await warehouse.load(dataset, { ...options, tables, seed: dataset.seed + variant });
    }
    for (const [name, value] of Object.entries(isOwn ? this.plan.settings : {})) {
      await runOrThrow(warehouse, `SET ${name}=${value}`);
    }
    return warehouse;
  }

  /** A cell's tables and files carry on to later cells; its settings do not. */
  private async advance(before: Warehouse, sql: string): Promise<Warehouse> {
    const after = before.fork();
    try {
      await runOrThrow(after, sql);
      return after.fork({ settingsOf: before });
    } finally {
      await after.dispose();
    }
  }
}
