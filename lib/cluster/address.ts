import { unescape } from "node:querystring";
import { runtimeError } from "../types/sql-error";

export const PASSWORD_VARIABLE = "HIVE_PASSWORD";

export interface ClusterAddress {
  host: string;
  port: number;
  user?: string;
  database?: string;
}

/** Reads `hive2://[USER@]HOST:PORT[/DATABASE]`. Errors never repeat the text, which may hold a password. */
export function parseAddress(text: string): ClusterAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.password || /[;?&]password=/i.test(text)) {
    throw runtimeError("cluster.passwordInUrl", { variable: PASSWORD_VARIABLE });
  }
  if (url?.protocol !== "hive2:" || !url.port || url.search || url.hash || !/^(\/\w*)?$/.test(url.pathname)) {
    throw runtimeError("cluster.badUrl");
  }
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port),
    user: unescape(url.username) || undefined,
    database: url.pathname.slice(1) || undefined,
  };
}
