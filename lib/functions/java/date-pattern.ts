import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { memoized } from "../host";

/** A run of one pattern letter, or text to copy. */
export type PatternToken = { letter: string; count: number } | { text: string };

export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(" ");
export const DAY_NAMES = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

const LONGEST_RUNS: Record<string, number> = {
  ...{ G: 5, u: 19, y: 19, Y: 19, Q: 5, q: 5, M: 5, L: 5, w: 2, W: 1, D: 3, d: 2, F: 1, E: 5, e: 5, c: 5 },
  ...{ a: 1, h: 2, K: 2, k: 2, H: 2, m: 2, s: 2, S: 9, A: 19, n: 19, N: 19, V: 2, z: 4, O: 4, X: 5, x: 5, Z: 5 },
};

export function refusePattern(pattern: string): never {
  throw unsupported(message("function.datePattern", { pattern }));
}

/** Reads a pattern of Java's DateTimeFormatter. Null if Java would reject it. */
export const patternTokens = memoized((pattern): PatternToken[] | null => {
  const tokens: PatternToken[] = [];
  for (const [written, letter, quoted] of pattern.matchAll(/([a-zA-Z])\1*|'((?:[^']|'')*)'|[^]/g)) {
    if (quoted !== undefined) tokens.push({ text: quoted === "" ? "'" : quoted.replaceAll("''", "'") });
    else if (/^[pBgv[\]]/.test(written)) refusePattern(pattern);
    else if (/^(['#{}]|cc|V|OO|OOO)$/.test(written)) return null;
    else if (!letter) tokens.push({ text: written });
    else if (written.length > (LONGEST_RUNS[letter] ?? 0)) return null;
    else tokens.push({ letter, count: written.length });
  }
  return tokens;
});

/** A month's or a day's name, in the style that so many letters ask for. */
export const styledName = (name: string, count: number): string =>
  name.slice(0, count === 4 ? undefined : count === 5 ? 1 : 3);
