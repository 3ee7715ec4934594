import { PageCompiler } from "../course/compile-page";
import { collecting, CourseError, mistake } from "../course/mistake";
import { unlistedLessons } from "../course/read-course";
import { openDatabase } from "../duckdb/open-node";
import { t } from "../types/message";
import { Failure } from "./failure";
import { openCourse } from "./paths";
import { describeRun } from "./print-run";

export async function check(folder: string | undefined, options: { lesson?: string[]; show?: boolean }): Promise<void> {
  const course = openCourse(folder);
  const unlisted = unlistedLessons(course);
  const known = [...course.pages, ...unlisted];
  const pages = options.lesson?.map((slug) => {
    const page = known.find((candidate) => candidate.slug === slug);
    if (!page) throw new Failure("cli.noLesson", { slug, known: known.map((page) => page.slug).join(", ") });
    return page;
  });
  const mistakes = pages ? [] : unlisted.map(({ file }) => mistake({ file, line: 1 }, "course.unlisted"));
  const compiler = new PageCompiler(openDatabase);
  for (const page of pages ?? course.pages) {
    const compiled = await collecting(mistakes, () => compiler.compile(course, page));
    if (!compiled) continue;
    const { run } = compiled;
    mistakes.push(...run.mistakes);
    console.log(
      t("cli.checked", { slug: page.slug, cells: Object.keys(run.cells).length, mistakes: run.mistakes.length }),
    );
    for (const line of describeRun(run, options.show === true)) console.log(line);
  }
  if (mistakes.length > 0) throw new CourseError(mistakes);
  console.log(t("cli.mistakes", { count: 0 }));
}
