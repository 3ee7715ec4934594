import { use, type ReactNode } from "react";
import type { JoinReport, Report, StageReport } from "../../lib/simulate/report";
import { formatMessage, t } from "../../lib/types/message";
import { bytes, shortCount } from "../../lib/types/units";
import { Figures, FormulasContext, rowCount, Section, type LabelledFigure } from "./section";

function Join({ strategy, sides, reason, broadcastBytes }: JoinReport): ReactNode {
  return (
    <div data-join={strategy} className="space-y-1 rounded-md bg-wash px-2.5 py-2">
      <p className="font-semibold">{t(`join.${strategy}`)}</p>
      <ul>
        {sides.map(({ label, role, bytes: size }, index) => (
          <li key={index} className="flex justify-between gap-3">
            <span>
              <span className="font-mono">{label}</span>{" "}
              <span className="text-muted">{formatMessage(bytes(size))}</span>
            </span>
            <span className="shrink-0">{t(`join.role.${role}`)}</span>
          </li>
        ))}
      </ul>
      <p className="text-muted">{formatMessage(reason)}</p>
      {broadcastBytes && <Figures figures={[[t("total.broadcastBytes"), broadcastBytes, bytes]]} />}
    </div>
  );
}

/** Mappers, then a link whose thickness follows the bytes shuffled, then reducers. */
function Flow({ stage, heaviest }: { stage: StageReport; heaviest: number }): ReactNode {
  const { mappers, reducers, shuffleRows, shuffleBytes } = stage;
  const thickness = 1 + Math.round(11 * Math.sqrt(shuffleBytes.value / heaviest));
  const link = <span className="min-w-2 grow bg-accent" style={{ height: thickness }} />;
  const box = "rounded border px-1.5 py-0.5 text-center font-medium wrap-normal";
  return (
    <div className="flex items-center">
      <span className={box}>{t("scan.mappers", { count: mappers.value })}</span>
      {reducers.value > 0 ? (
        <>
          {link}
          <span className="shrink-0 px-1.5">
            {t("stage.shuffle", {
              rows: rowCount(shuffleRows.value),
              size: bytes(shuffleBytes.value),
            })}
          </span>
          {link}
          <span className={box}>{t("stage.reducers", { count: reducers.value })}</span>
        </>
      ) : (
        <span className="ml-2 text-muted">{t("stage.mapOnly")}</span>
      )}
    </div>
  );
}

// Links are drawn against at least this, so that a trivial shuffle looks trivial.
const THICK_SHUFFLE_BYTES = 1e10;

function Stage({ stage, joins, heaviest }: { stage: StageReport; joins: JoinReport[]; heaviest: number }): ReactNode {
  const open = use(FormulasContext);
  const { id, operations, inputs, routing } = stage;
  const sources = [...inputs.tables, ...inputs.stages.map((id) => t("stage.name", { id }))];
  const tasks: LabelledFigure[] = [
    [t("total.mappers"), stage.mappers, shortCount],
    [t("figure.inputRows"), stage.inputRows, shortCount],
    [t("figure.inputBytes"), stage.inputBytes, bytes],
    [t("total.reducers"), stage.reducers, shortCount],
  ];
  const shuffle: LabelledFigure[] = [
    [t("total.shuffleRows"), stage.shuffleRows, shortCount],
    [t("total.shuffleBytes"), stage.shuffleBytes, bytes],
  ];
  const figures = stage.reducers.value > 0 ? [...tasks, ...shuffle] : tasks;
  return (
    <li className="space-y-1">
      <p>
        <span className="font-semibold">{t("stage.name", { id })}</span>{" "}
        {operations.map((operation) => t(`stage.${operation}`)).join(", ")}{" "}
        {sources.length > 0 && <span className="text-muted">{t("stage.from", { sources: sources.join(", ") })}</span>}
      </p>
      <Flow stage={stage} heaviest={heaviest} />
      {open && <Figures figures={figures} />}
      {open && routing && <p className="text-muted">{formatMessage(routing)}</p>}
      {joins.map((join, index) => (
        <Join key={index} {...join} />
      ))}
    </li>
  );
}

export function StagePanel({ report: { stages, joins } }: { report: Report }): ReactNode {
  if (stages.length === 0) return null;
  const heaviest = Math.max(THICK_SHUFFLE_BYTES, ...stages.map((stage) => stage.shuffleBytes.value));
  return (
    <Section title={t("panel.stages")} aside={t("stage.count", { count: stages.length })}>
      <ol className="space-y-2">
        {stages.map((stage) => (
          <Stage
            key={stage.id}
            stage={stage}
            joins={joins.filter((join) => join.stage === stage.id)}
            heaviest={heaviest}
          />
        ))}
      </ol>
    </Section>
  );
}
