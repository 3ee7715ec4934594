import { GeneratedPage } from "@generated/pages";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { LessonHeading } from "../../../../components/lesson/lesson-heading";
import { LessonPager } from "../../../../components/lesson/lesson-pager";
import { lessons, type Lesson } from "../../../../components/site/routes";

interface Props {
  params: Promise<{ slug: string }>;
}

async function lessonOf({ params }: Props): Promise<Lesson> {
  const { slug } = await params;
  return lessons.find((lesson) => lesson.slug === slug) ?? notFound();
}

export const generateStaticParams = (): { slug: string }[] => lessons.map(({ slug }) => ({ slug }));

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, summary } = await lessonOf(props);
  return { title, description: summary };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const lesson = await lessonOf(props);
  return (
    <article>
      <LessonHeading lesson={lesson} />
      <GeneratedPage slug={lesson.slug} />
      <LessonPager slug={lesson.slug} />
    </article>
  );
}
