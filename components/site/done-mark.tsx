import type { ReactNode } from "react";
import type { PageOutline } from "../../lib/course/page";
import { t } from "../../lib/types/message";
import { Icon } from "../ui/icon";
import { isDone, useProgress } from "./services";

export function DoneMark({ lesson }: { lesson: PageOutline }): ReactNode {
  const done = useProgress(() => isDone(lesson), false);
  if (!done) return null;
  return (
    <span role="img" aria-label={t("site.done")} className="shrink-0 rounded-full bg-accent p-0.5 text-page">
      <Icon name="check" size={12} />
    </span>
  );
}
