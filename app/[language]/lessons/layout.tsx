import type { ReactNode } from "react";
import { CourseNav } from "../../../components/site/course-nav";

export default function LessonsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto flex max-w-[92rem]">
      <div className="sticky top-14 hidden h-[calc(100dvh-3.5rem)] w-60 shrink-0 overflow-y-auto py-8 pl-4 xl:block">
        <CourseNav />
      </div>
      <main id="content" className="min-w-0 flex-1 px-4 pt-10 pb-24 sm:px-8">
        {children}
      </main>
    </div>
  );
}
