import { course } from "@generated/course";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import "./styles/site.css";

export const metadata: Metadata = {
  title: { default: course.title, template: `%s · ${course.title}` },
  description: course.home.summary,
  icons: "/icon.svg",
};

/** Each route below renders its own `Document`, since only it knows its language. */
export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
