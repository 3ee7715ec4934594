import type { ReactNode } from "react";
import { Document } from "../components/site/document";
import { DEFAULT_LANGUAGE, homePath } from "../components/site/routes";
import { t } from "../lib/types/message";

/** A static host cannot redirect, so the page does. */
export default function Root(): ReactNode {
  const home = homePath(DEFAULT_LANGUAGE);
  return (
    <Document language={DEFAULT_LANGUAGE}>
      <meta httpEquiv="refresh" content={`0; url=${home}`} />
      <main className="p-8">
        <a href={home}>{t("site.toHome")}</a>
      </main>
    </Document>
  );
}
