import { useEffect, useRef, useState } from "react";
import type { LiveOutput, Target } from "../../lib/course/engine/worker";
import type { CellData } from "../../lib/course/page";
import { problemOf } from "../../lib/types/sql-error";
import type { Outcome, ResultSet } from "../../lib/warehouse/outcome";
import { engine } from "../site/services";

export type CellState = "stored" | "stale" | "running" | "live" | "error";

export interface Shown {
  /** The text that gave the output. */
  sql: string;
  output: LiveOutput;
  /** `partial` has rows whose metrics are still being measured. */
  source: "stored" | "partial" | "live";
  /** Counts runs, so that each starts with a fresh view. */
  serial: number;
}

interface Run {
  state: CellState;
  shown: Shown;
  start: () => void;
  cancel: () => void;
  /** Goes back to the stored output. */
  clear: () => void;
}

const bareOutcome = (statement: number, rest: Partial<Outcome>): Outcome => ({
  statement,
  span: { start: 0, end: 0 },
  notices: [],
  ...rest,
});

function stateOf(shown: Shown, sql: string): CellState {
  if (shown.sql !== sql) return "stale";
  if (shown.source === "stored") return "stored";
  return shown.output.outcomes.some((outcome) => outcome.error) ? "error" : "live";
}

/** Runs a cell's text, and holds whichever output the cell is showing. */
export function useRun(cell: CellData, target: Target, sql: string, onFinish?: (output: LiveOutput) => void): Run {
  const [live, setLive] = useState<Shown>();
  const [running, setRunning] = useState(false);
  const current = useRef<AbortController>(undefined);
  const runs = useRef(0);
  useEffect(() => () => current.current?.abort(), []);

  async function start(): Promise<void> {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    const serial = ++runs.current;
    const early: Outcome[] = [];
    const onRows = (statement: number, result: ResultSet): void => {
      if (current.current !== controller) return;
      early.push(bareOutcome(statement, { result }));
      setLive({ sql, output: { outcomes: [...early], totals: {} }, source: "partial", serial });
    };
    setRunning(true);
    const output = await engine
      .run(target, sql, controller.signal, onRows)
      .catch((error): LiveOutput => ({ outcomes: [bareOutcome(1, { error: problemOf(error) })], totals: {} }));
    if (current.current !== controller) return;
    current.current = undefined;
    setLive({ sql, output, source: "live", serial });
    setRunning(false);
    onFinish?.(output);
  }

  function clear(): void {
    current.current?.abort();
    current.current = undefined;
    setLive(undefined);
    setRunning(false);
  }

  const shown = live ?? { sql: cell.sql, output: cell.stored, source: "stored", serial: 0 };
  const state = running ? "running" : stateOf(shown, sql);
  return { state, shown, start: () => void start(), cancel: () => current.current?.abort(), clear };
}
