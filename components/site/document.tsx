import type { ReactNode } from "react";
import { CONTENT_POLICY } from "../../lib/course/content-policy";

export function Document({ language, children }: { language: string; children: ReactNode }): ReactNode {
  return (
    <html lang={language}>
      <head>
        {/* React's development build needs eval. */}
        {process.env.NODE_ENV === "production" && <meta httpEquiv="Content-Security-Policy" content={CONTENT_POLICY} />}
      </head>
      <body>{children}</body>
    </html>
  );
}
