import { useEffect, useMemo, useState, type ReactNode } from "react";
import { visibleName } from "../../lib/course/completions";
import type { Target } from "../../lib/course/engine/worker";
import { formatMessage, t } from "../../lib/types/message";
import { problemOf } from "../../lib/types/sql-error";
import type { FileSummary, Summary, TableSummary } from "../../lib/warehouse/outcome";
import { describeStatus } from "../site/engine-badge";
import { engine, useEngineStatus } from "../site/services";
import { FileList, totalSize } from "./file-list";

function Table({ name, table }: { name: string; table: TableSummary }): ReactNode {
  const { kind, partitions, location, columns } = table;
  const partitioned = columns.some((column) => column.partition);
  return (
    <details className="px-4">
      <summary className="py-1">
        <span className="font-mono text-xs font-semibold">{name}</span>{" "}
        <span className="text-xs text-muted">
          {t(`catalog.${kind}`)}
          {partitioned && ` · ${t("catalog.partitions", { count: partitions })}`}
        </span>
      </summary>
      <div className="pb-2 pl-4 font-mono text-xs leading-5">
        <p className="wrap-anywhere text-muted">{location}</p>
        <dl className="grid grid-cols-[auto_1fr] gap-x-6">
          {columns.map(({ name, type, partition }) => (
            <div key={name} className="contents">
              <dt>{name}</dt>
              <dd className={partition ? "text-accent" : "text-muted"}>
                {partition ? t("catalog.partitionColumn", { type }) : type}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </details>
  );
}

function Files({ files }: { files: FileSummary[] }): ReactNode {
  const [filter, setFilter] = useState("");
  const matching = useMemo(() => files.filter(({ path }) => path.includes(filter.trim())), [files, filter]);
  const label = t("catalog.files", { count: matching.length, size: totalSize(matching) });
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 px-4 pt-3">
        <p className="text-xs font-semibold">{label}</p>
        <input
          type="search"
          aria-label={t("catalog.filter")}
          placeholder={t("catalog.filter")}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
          className="rounded border px-2 py-1 text-xs placeholder:text-muted"
        />
      </div>
      <FileList label={label} files={matching} />
    </>
  );
}

/** The catalog and the files, side by side as they are in Hive, as the cell finds them. */
export function CatalogBrowser({ target }: { target: Target }): ReactNode {
  const [state, setState] = useState<{ summary: Summary; files: FileSummary[] } | { failure: string }>();
  const status = useEngineStatus();
  useEffect(() => {
    Promise.all([engine.summary(target), engine.listFiles(target)]).then(
      ([summary, files]) => setState({ summary, files }),
      (error) => setState({ failure: formatMessage(problemOf(error).message) }),
    );
  }, [target]);
  if (!state || "failure" in state) {
    return <p className="border-b px-4 py-3 text-muted">{state?.failure ?? describeStatus(status)}</p>;
  }
  const { summary, files } = state;
  return (
    <section aria-label={t("cell.catalog")} className="border-b-4">
      <p className="px-4 pt-3 pb-1 text-xs font-semibold">{t("catalog.tables", { count: summary.tables.length })}</p>
      {summary.tables.map((table) => (
        <Table key={visibleName(table, summary)} name={visibleName(table, summary)} table={table} />
      ))}
      <Files files={files} />
    </section>
  );
}
