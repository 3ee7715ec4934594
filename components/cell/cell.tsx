import { use, useMemo, useState, type ReactNode } from "react";
import { complete, type Completions } from "../../lib/course/completions";
import type { LiveOutput, Target } from "../../lib/course/engine/worker";
import { t } from "../../lib/types/message";
import { SqlEditor } from "../editor/sql-editor";
import { ConcealmentContext, usePage } from "../lesson/contexts";
import { Metrics } from "../panels/metrics";
import { WindowFrames } from "../panels/window-frames";
import { engine, progress, useRecord } from "../site/services";
import { Icon } from "../ui/icon";
import { CatalogBrowser } from "./catalog-browser";
import { Result } from "./result";
import { Toolbar } from "./toolbar";
import { useRun } from "./use-run";
import { useUnderlines } from "./use-underlines";
import { EarlierPass, Verdict } from "./verdict";

function Concealed({ children }: { children: string }): ReactNode {
  return (
    <p className="flex h-full min-h-20 items-center justify-center gap-2 p-4 text-muted">
      <Icon name="lock" />
      {children}
    </p>
  );
}

interface Props {
  id: string;
  onFinish?: (output: LiveOutput) => void;
  /** The cell is a challenge that the learner has passed. */
  passed?: boolean;
  /** Shown below the result. */
  footer?: ReactNode;
}

export function Cell({ id, onFinish, passed, footer }: Props): ReactNode {
  const { slug, notebookUrl, cells, challenges } = usePage();
  const cell = cells[id]!;
  const { place } = cell;
  const rules = challenges[id]?.rules;
  const target = useMemo<Target>(
    () => ({ notebookUrl, place, challenge: rules && id }),
    [notebookUrl, place, rules, id],
  );

  const address = { kind: "draft", page: slug, id } as const;
  const sql = useRecord(address)?.sql ?? cell.sql;
  const edited = sql !== cell.sql;
  const edit = (text: string): void =>
    void progress.set(address, text === cell.sql ? undefined : { sql: text, original: cell.sql });

  const { state, shown, start, cancel, clear } = useRun(cell, target, sql, onFinish);
  const { outcomes, grade } = shown.output;
  const concealment = use(ConcealmentContext);
  const runError = shown.sql === sql && !concealment ? outcomes.find(({ error }) => error)?.error : undefined;
  const underlines = useUnderlines(target, sql, edited, runError);
  const [browsing, setBrowsing] = useState(false);

  const run = (): void => {
    concealment?.skip();
    start();
  };
  const completeAt = (text: string, offset: number): Promise<Completions> =>
    engine.summary(target).then(
      (summary) => complete(text, offset, place.dialect, summary),
      () => ({ start: offset, items: [] }),
    );
  const outdated = state === "stale" || (state === "running" && shown.source !== "partial");
  // A cell that only defines or lists things gives the room to its output.
  const measures = concealment || [...cell.stored.outcomes, ...outcomes].some(({ report }) => report);
  const windows = concealment ? [] : outcomes.flatMap((outcome) => outcome.report?.windows ?? []);

  return (
    <div data-cell={id} data-state={state} className="my-6 max-w-none text-sm leading-5">
      <div
        className={`grid overflow-clip rounded-xl border bg-page ${measures ? "min-[56rem]:grid-cols-[minmax(0,1fr)_minmax(20rem,38%)]" : "min-[56rem]:grid-cols-[minmax(0,1fr)_11rem]"}`}
      >
        <div className="top-14 min-w-0 self-start focus-within:z-10 min-[56rem]:sticky">
          <div className="flex items-baseline justify-between gap-3 bg-wash px-4 pt-3 text-xs text-muted">
            <span className="font-semibold text-ink">{cell.title}</span>
            <span className="shrink-0">{t(`dialect.${place.dialect}`)}</span>
          </div>
          <SqlEditor
            text={sql}
            dialect={place.dialect}
            label={t("cell.editor", { name: cell.title ?? id })}
            underlines={underlines}
            onChange={edit}
            onRun={run}
            onFocus={() => engine.warmUp(target)}
            complete={completeAt}
          />
          <Toolbar
            state={state}
            cancelled={runError?.code === "cancelled"}
            original={shown.source === "stored"}
            browsing={browsing}
            onRun={run}
            onCancel={cancel}
            onReset={() => {
              edit(cell.sql);
              clear();
            }}
            onBrowse={() => setBrowsing(!browsing)}
          />
          {browsing && <CatalogBrowser target={target} />}
          {rules && (
            <div role="status">{grade && !outdated && <Verdict grade={grade} failed={state === "error"} />}</div>
          )}
          {passed && shown.source === "stored" && <EarlierPass edited={edited} />}
          <section
            aria-label={t("cell.result")}
            aria-busy={state === "running"}
            className={outdated ? "text-muted" : undefined}
          >
            {concealment ? <Concealed>{t("cell.concealed")}</Concealed> : <Result key={shown.serial} shown={shown} />}
          </section>
          {windows.length > 0 && <WindowFrames key={shown.serial} windows={windows} />}
          {footer}
        </div>
        <section
          aria-label={t("cell.metrics")}
          className={`min-w-0 border-t min-[56rem]:border-t-0 min-[56rem]:border-l ${outdated ? "text-muted grayscale" : ""}`}
        >
          {concealment ? (
            <Concealed>{t("cell.concealedMetrics")}</Concealed>
          ) : (
            <Metrics
              key={shown.serial}
              output={shown.output}
              measuring={shown.source === "partial"}
              baseline={
                shown.sql === cell.sql
                  ? cell.compareWith && { totals: cell.compareWith, kind: "earlier" }
                  : { totals: cell.stored.totals, kind: "starter" }
              }
              featured={cell.headline}
            />
          )}
        </section>
      </div>
    </div>
  );
}
