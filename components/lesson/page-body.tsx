import { useEffect, type ComponentProps, type ComponentType, type ReactNode } from "react";
import Link from "next/link";
import type { PageData } from "../../lib/course/page";
import { t } from "../../lib/types/message";
import { Cell } from "../cell/cell";
import { lessonPath } from "../site/routes";
import { engine, mayPreload } from "../site/services";
import { useLanguage } from "../site/use-language";
import { CodeBlock, SqlBlock } from "../ui/sql-text";
import { Callout, Explanation } from "./callout";
import { Challenge, ChallengeCell, Hint } from "./challenge";
import { PageContext } from "./contexts";
import { Choice, Prediction, Question } from "./prediction";

function Anchor({ href = "", ...props }: ComponentProps<"a">): ReactNode {
  const language = useLanguage();
  const [, slug, fragment] = /^lesson:([^#]*)(.*)$/.exec(href) ?? [];
  return slug ? (
    <Link href={lessonPath(language, slug) + fragment} {...props} />
  ) : (
    <a href={href} rel="noreferrer" {...props} />
  );
}

function Table(props: ComponentProps<"table">): ReactNode {
  return (
    <div role="group" aria-label={t("lesson.table")} tabIndex={0} className="scrolls">
      <table className="prose-table" {...props} />
    </div>
  );
}

// What lib/course/mdx/read-page.ts turns a page into.
const components = {
  a: Anchor,
  pre: CodeBlock,
  table: Table,
  Callout,
  Cell,
  Challenge,
  ChallengeCell,
  Choice,
  Explanation,
  Hint,
  Prediction,
  Question,
  Sql: SqlBlock,
};

interface Props {
  Content: ComponentType<{ components: typeof components }>;
  data: PageData;
}

export function PageBody({ Content, data }: Props): ReactNode {
  useEffect(() => {
    const [first] = Object.values(data.cells);
    if (first && mayPreload()) engine.warmUp({ notebookUrl: data.notebookUrl, place: first.place });
  }, [data]);
  return (
    <PageContext value={data}>
      <div className="prose">
        <Content components={components} />
      </div>
    </PageContext>
  );
}
