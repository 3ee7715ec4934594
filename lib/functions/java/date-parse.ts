import { memoized } from "../host";
import { epochDay, SECONDS_PER_DAY } from "./calendar";
import { DAY_NAMES, MONTH_NAMES, patternTokens, refusePattern, styledName } from "./date-pattern";
import { findZone, instantOf, type Zone } from "./zones";

type Fields = Partial<Record<string, number>>;

interface FieldReader {
  source: string;
  field: string;
  read: (text: string) => number;
}

const OFFSETS = [/[+-]\d\d(?:\d\d)?/, /[+-]\d{4}/, /[+-]\d\d:\d\d/, /[+-]\d{4}(?:\d\d)?/, /[+-]\d\d:\d\d(?::\d\d)?/];
const RANGES = {
  M: [1, 12],
  d: [1, 31],
  D: [1, 366],
  H: [0, 24],
  k: [0, 24],
  K: [0, 11],
  h: [0, 12],
  m: [0, 59],
  s: [0, 59],
};

function named(field: string, names: string[], first: number): FieldReader {
  const lower = names.map((name) => name.toLowerCase());
  return { field, source: names.join("|"), read: (text) => lower.indexOf(text.toLowerCase()) + first };
}

function fieldReader(letter: string, count: number): FieldReader | undefined {
  const styled = (names: string[]): string[] => names.map((name) => styledName(name, count));
  const zone = (source: string): FieldReader => ({ field: "zone", source, read: () => 0 });
  if ("yuY".includes(letter)) {
    const source = count === 2 || count >= 4 ? `\\d{${count}}` : `\\d{${count},9}`;
    return { field: letter === "Y" ? "Y" : "y", source, read: (text) => Number(text) + (count === 2 ? 2000 : 0) };
  }
  if (letter === "X" || letter === "x") return zone(OFFSETS[count - 1]!.source + (letter === "X" ? "|Z" : ""));
  if (letter === "Z" && count !== 4) return zone(count === 5 ? `${OFFSETS[4]!.source}|Z` : OFFSETS[1]!.source);
  if (letter === "V" || (letter === "z" && count < 4)) return zone(String.raw`[\w/+:-]+`);
  if (letter === "S") return { field: "S", source: `\\d{${count}}`, read: Number };
  if (count === 5) return undefined;
  if (letter === "M" && count > 2) return named("M", styled(MONTH_NAMES), 1);
  if (letter === "E") return named("E", styled(DAY_NAMES), 0);
  if (letter === "a") return named("a", ["AM", "PM"], 0);
  if (!(letter in RANGES)) return undefined;
  return { field: letter, source: count === 1 ? "\\d+" : letter === "D" ? `\\d{${count},3}` : "\\d\\d", read: Number };
}

const compile = memoized((pattern) => {
  const tokens = patternTokens(pattern);
  if (!tokens) return null;
  const readers: FieldReader[] = [];
  const sources = tokens.map((token) => {
    if ("text" in token) return token.text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    readers.push(fieldReader(token.letter, token.count) ?? refusePattern(pattern));
    return `(${readers.at(-1)!.source})`;
  });
  return { readers, regex: new RegExp(`^${sources.join("")}$`, "i") };
});

/** ResolverStyle.SMART moves 30 February back to the last day of the month. */
function resolveDay({ y, M, d, D, E }: Fields): number | undefined {
  if (y === undefined) return undefined;
  let day: number | undefined;
  if (M !== undefined && d !== undefined) {
    for (let back = 0; day === undefined && back <= 3; back++) day = epochDay(y, M, d - back);
  } else if (D !== undefined) {
    day = epochDay(y, 1, 1)! + D - 1;
  }
  if (day === undefined) return undefined;
  const date = new Date(day * SECONDS_PER_DAY * 1000);
  const dayOfYear = day - epochDay(y, 1, 1)! + 1;
  const agrees = date.getUTCFullYear() === y && (M ?? date.getUTCMonth() + 1) === date.getUTCMonth() + 1;
  return agrees && (E ?? date.getUTCDay()) === date.getUTCDay() && (D ?? dayOfYear) === dayOfYear ? day : undefined;
}

/** Undefined if there is no time of day, and NaN if there is a wrong one. */
function resolveTime({ H, k, K, h, a, m, s, S }: Fields): number | undefined {
  const ofHalfDay = h === undefined ? K : h % 12;
  const hour =
    H ??
    (k === undefined ? undefined : k % 24) ??
    (a === undefined || ofHalfDay === undefined ? undefined : a * 12 + ofHalfDay);
  if (hour === undefined || (m === undefined && s !== undefined)) return undefined;
  if ((hour === 24 && (m || s || S)) || (a !== undefined && Math.floor(hour / 12) !== a)) return NaN;
  return hour * 3600 + (m ?? 0) * 60 + (s ?? 0);
}

/** Seconds since 1970, as Hive's InstantDateTimeFormatter reads the text in UTC. */
export function parseMoment(text: string, pattern: string): number | undefined {
  const compiled = compile(pattern);
  const match = compiled?.regex.exec(text);
  if (!compiled || !match) return undefined;
  const fields: Fields = {};
  let zone: Zone | null = () => 0;
  for (const [index, { field, read }] of compiled.readers.entries()) {
    const written = match[index + 1]!;
    const value = read(written);
    const [least, most] = RANGES[field as keyof typeof RANGES] ?? [];
    if (value < least! || value > most! || (fields[field] ?? value) !== value) return undefined;
    fields[field] = value;
    // An abbreviation such as EST or IST stands for a region that Java picks by locale.
    if (field === "zone" && /^(?!UTC|GMT)[a-z]{2,5}$/i.test(written)) refusePattern(`${pattern} (${written})`);
    if (field === "zone") zone = findZone(written);
  }
  const [day, time] = [resolveDay(fields), resolveTime(fields)];
  if (day === undefined || !zone || Number.isNaN(time)) return undefined;
  return time === undefined ? day * SECONDS_PER_DAY : instantOf(day * SECONDS_PER_DAY + time, zone);
}
