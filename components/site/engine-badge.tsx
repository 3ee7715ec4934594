import type { ReactNode } from "react";
import type { EngineStatus } from "../../lib/course/engine/client";
import { t } from "../../lib/types/message";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { engine, useEngineStatus } from "./services";

export const describeStatus = (status: EngineStatus): string =>
  t(`engine.${status.phase}`, { fraction: status.phase === "downloading" ? status.fraction : 0 });

export function EngineBadge(): ReactNode {
  const status = useEngineStatus();
  const { phase } = status;
  if (phase === "idle") return null;
  const tone = phase === "failed" ? "text-warning" : "text-muted";
  return (
    <div data-engine={phase} className={`flex items-center gap-1.5 text-xs tabular-nums ${tone}`}>
      <Icon name={phase === "ready" ? "check" : phase === "failed" ? "warning" : "spinner"} />
      <span className="max-sm:sr-only">{describeStatus(status)}</span>
      {phase === "failed" && <Button onClick={() => engine.retry()}>{t("engine.retry")}</Button>}
      {phase === "downloading" && (
        <div className="absolute -bottom-px left-0 h-0.5 bg-accent" style={{ width: `${status.fraction * 100}%` }} />
      )}
    </div>
  );
}
