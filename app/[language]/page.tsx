import { course } from "@generated/course";
import { GeneratedPage } from "@generated/pages";
import type { ReactNode } from "react";
import { CourseMap } from "../../components/site/course-map";
import { Hero } from "../../components/site/hero";

export default function Home(): ReactNode {
  return (
    <main id="content" className="mx-auto max-w-6xl px-4 pt-8 pb-24 sm:px-8">
      <Hero />
      <GeneratedPage slug={course.home.slug} />
      <CourseMap />
    </main>
  );
}
