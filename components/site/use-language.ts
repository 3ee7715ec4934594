import { useParams } from "next/navigation";
import { DEFAULT_LANGUAGE } from "./routes";

export const useLanguage = (): string => useParams<{ language?: string }>().language ?? DEFAULT_LANGUAGE;
