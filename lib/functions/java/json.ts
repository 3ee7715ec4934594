import { formatDouble } from "./double";

/** A number or a boolean, as Java prints it. */
interface Bare {
  bare: string;
}

export type Json = null | string | Bare | Json[] | Map<string, Json>;

const DEEPEST = 1000;
const TOKEN =
  /[ \t\n\r]*("[^"\\]*(?:\\[^][^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[[\]{}:,])/y;
const ESCAPES: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

class Malformed {}

function unquote(token: string): string {
  if (!token.startsWith('"')) throw new Malformed();
  const text = token.slice(1, -1);
  if (!text.includes("\\")) return text;
  return text.replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_, hex?: string, character?: string) => {
    if (character === "u") throw new Malformed();
    return hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES[character!] ?? character!);
  });
}

function readValue(next: () => string, token: string, depth: number): Json {
  if (token === "[" || token === "{") {
    if (depth >= DEEPEST) throw new Malformed();
    const container = token === "[" ? ([] as Json[]) : new Map<string, Json>();
    const close = token === "[" ? "]" : "}";
    for (let item = next(), isFirst = true; !(isFirst && item === close); item = next(), isFirst = false) {
      if (Array.isArray(container)) container.push(readValue(next, item, depth + 1));
      else if (next() === ":") container.set(unquote(item), readValue(next, next(), depth + 1));
      else throw new Malformed();
      const separator = next();
      if (separator === close) break;
      if (separator !== ",") throw new Malformed();
    }
    return container;
  }
  if (token === "null") return null;
  if (token === "true" || token === "false") return { bare: token };
  if (!/^[-\d]/.test(token)) return unquote(token);
  return { bare: /[.eE]/.test(token) ? formatDouble(Number(token)) : token === "-0" ? "0" : token };
}

/**
 * Reads JSON as Hive's Jackson does, which JSON.parse cannot: keys keep their order, 1.0 stays apart from 1, any
 * character may be escaped, and whatever follows the first value is ignored. Null if the text is malformed.
 */
export function parseJson(text: string): Json {
  TOKEN.lastIndex = 0;
  const next = (): string => {
    const match = TOKEN.exec(text);
    if (!match) throw new Malformed();
    return match[1]!;
  };
  try {
    return readValue(next, next(), 0);
  } catch (error) {
    if (error instanceof Malformed) return null;
    throw error;
  }
}

function stringify(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(stringify).join(",")}]`;
  if (value instanceof Map)
    return `{${[...value].map(([key, item]) => `${stringify(key)}:${stringify(item)}`).join(",")}}`;
  if (value !== null && typeof value === "object") return value.bare;
  return JSON.stringify(value).replace(/\\(?:u(\w{4})|.)/g, (all, hex?: string) =>
    hex ? `\\u${hex.toUpperCase()}` : all,
  );
}

/** A string as itself, and anything else as JSON. */
export const jsonText = (value: Json): string | null =>
  value === null || typeof value === "string" ? value : stringify(value);
