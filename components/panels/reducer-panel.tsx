import { useState, type PointerEvent, type ReactNode } from "react";
import type { HeaviestKey, Report, StageReport } from "../../lib/simulate/report";
import { sum } from "../../lib/types/collections";
import { t } from "../../lib/types/message";
import { Picker } from "../ui/picker";
import { rowCount, Section } from "./section";

const HEIGHT = 64;
/** With fewer rows than this a reducer holds nothing up, however uneven the bars. */
const HEAVY_ROWS = 100_000;
/** A reducer with this many times the mean holds up its stage. */
const STRAGGLER = 2;
/** A few reducers are drawn as narrow as this many would be. */
const FEWEST_SLOTS = 8;

const largestOf = ({ reducerRows }: StageReport): number => Math.max(0, ...reducerRows);

function Bars({ rows }: { rows: number[] }): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const largest = Math.max(...rows);
  const mean = sum(rows, (count) => count) / rows.length;
  const straggler = largest >= HEAVY_ROWS && largest >= STRAGGLER * mean ? rows.indexOf(largest) : undefined;
  const slots = Math.max(rows.length, FEWEST_SLOTS);
  const heightOf = (count: number): number => (count > 0 ? Math.max(1, Math.round((HEIGHT * count) / largest)) : 0);
  // Bars this thin have no room for gaps, and need an outline to be seen.
  const crowded = rows.length > 150;
  const width = crowded ? 1 : 0.8;
  const barOf = (index: number): string => `M${index} ${HEIGHT}v-${heightOf(rows[index]!)}h${width}V${HEIGHT}z`;
  const label = t("reducers.spread", {
    count: rows.length,
    largest: rowCount(largest),
    idle: rows.filter((count) => count === 0).length,
    ratio: mean > 0 ? largest / mean : 1,
  });

  function point({ clientX, currentTarget }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const index = Math.floor(((clientX - box.left) / box.width) * slots);
    setPointed(index in rows ? index : undefined);
  }

  return (
    <div>
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${slots} ${HEIGHT}`}
        preserveAspectRatio="none"
        height={largest >= HEAVY_ROWS ? HEIGHT : HEIGHT / (rows.length > 1 ? 2 : 4)}
        className="w-full overflow-visible border-b"
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        <path
          d={rows.map((count, index) => (count > 0 ? barOf(index) : "")).join("")}
          className="fill-accent stroke-accent"
          strokeWidth={crowded ? 0.75 : 0}
          vectorEffect="non-scaling-stroke"
        />
        {straggler !== undefined && (
          <path
            d={barOf(straggler)}
            className="fill-warning stroke-warning"
            strokeWidth={1.5}
            vectorEffect="non-scaling-stroke"
          />
        )}
      </svg>
      <p className={`mt-1 ${straggler === undefined ? "text-muted" : "font-medium text-warning"}`}>
        {pointed === undefined ? label : t("reducers.bar", { number: pointed, rows: rowCount(rows[pointed]!) })}
      </p>
    </div>
  );
}

function Heaviest({ names, values, rows, reducer }: HeaviestKey): ReactNode {
  const key = values.map((value, index) => `${names[index]} = ${value === "" ? "''" : (value ?? "NULL")}`).join(", ");
  return (
    <p>
      <span className="text-muted">{t("reducers.heaviest")}</span>{" "}
      <span className="font-mono font-semibold">{key}</span>{" "}
      <span className="text-muted">{t("reducers.heaviestRows", { rows: rowCount(rows), number: reducer })}</span>
    </p>
  );
}

export function ReducerPanel({ report }: { report: Report }): ReactNode {
  const stages = report.stages.filter((stage) => stage.reducerRows.length > 0);
  const loads = stages.map(largestOf);
  const [chosen, setChosen] = useState(loads.indexOf(Math.max(...loads)));
  if (report.stages.length === 0) return null;
  const stage = stages[chosen];
  const options = stages.map(({ id }) => t("stage.name", { id }));
  return (
    <Section
      title={t("panel.reducers")}
      aside={<Picker label={t("reducers.stage")} options={options} value={chosen} onChange={setChosen} />}
    >
      {stage ? (
        <>
          <Bars key={stage.id} rows={stage.reducerRows} />
          {stage.heaviestKey && stage.heaviestKey.values.length > 0 && stage.heaviestKey.rows > 1 && (
            <Heaviest {...stage.heaviestKey} />
          )}
          <p className="text-muted">
            {t("reducers.rule", { count: stage.reducers.value, rule: stage.reducers.formula })}
          </p>
        </>
      ) : (
        <p className="text-muted">{t("reducers.none")}</p>
      )}
    </Section>
  );
}
