import type { ReactNode } from "react";
import { Document } from "../../components/site/document";
import { Header } from "../../components/site/header";
import { LANGUAGES } from "../../components/site/routes";

export const dynamicParams = false;

export const generateStaticParams = (): { language: string }[] => LANGUAGES.map((language) => ({ language }));

interface Props {
  children: ReactNode;
  params: Promise<{ language: string }>;
}

export default async function LanguageLayout({ children, params }: Props): Promise<ReactNode> {
  return (
    <Document language={(await params).language}>
      <Header />
      {children}
    </Document>
  );
}
