import type { ReactNode } from "react";
import { t } from "../../lib/types/message";
import { describeStatus } from "../site/engine-badge";
import { useEngineStatus } from "../site/services";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import type { CellState } from "./use-run";

interface Props {
  state: CellState;
  cancelled: boolean;
  /** The output shown is that of the cell as its author wrote it. */
  original: boolean;
  browsing: boolean;
  onRun: () => void;
  onCancel: () => void;
  onReset: () => void;
  onBrowse: () => void;
}

const LOOKS: Record<CellState, { tone: string; icon?: IconName }> = {
  stored: { tone: "text-muted" },
  stale: { tone: "text-warning", icon: "info" },
  running: { tone: "text-muted", icon: "spinner" },
  live: { tone: "text-accent", icon: "check" },
  error: { tone: "text-warning", icon: "cross" },
};

export function Toolbar({
  state,
  cancelled,
  original,
  browsing,
  onRun,
  onCancel,
  onReset,
  onBrowse,
}: Props): ReactNode {
  const status = useEngineStatus();
  const waiting = state === "running" && !["ready", "idle", "failed"].includes(status.phase);
  const { tone, icon } = LOOKS[state];
  const label = state === "error" && cancelled ? "cancelled" : state === "stale" && original ? "original" : state;
  return (
    <div className="flex flex-wrap items-center gap-1 border-b bg-wash px-3 pb-2.5">
      <Button
        look="primary"
        icon="play"
        title={t("cell.shortcut")}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={onRun}
      >
        {t("cell.run")}
      </Button>
      <Button icon="reset" disabled={state === "stored"} onClick={onReset}>
        {t("cell.reset")}
      </Button>
      <Button icon="table" aria-expanded={browsing} onClick={onBrowse}>
        {t("cell.catalog")}
      </Button>
      {state === "running" && (
        <Button look="outlined" icon="stop" onClick={onCancel}>
          {t("cell.cancel")}
        </Button>
      )}
      <p className={`ml-auto flex items-center gap-1 px-1 text-xs tabular-nums ${tone}`}>
        {icon && <Icon name={icon} size={14} />}
        {waiting && <span>{describeStatus(status)}</span>}
        <span role="status" className={waiting ? "sr-only" : undefined}>
          {t(`cell.state.${label}`)}
        </span>
      </p>
    </div>
  );
}
