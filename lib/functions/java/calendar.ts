import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { trim } from "./double";

export const SECONDS_PER_DAY = 86_400;

/** A wall-clock time in no particular zone. */
export interface Moment {
  /** Since 1970-01-01 00:00:00. */
  seconds: number;
  nanos: number;
}

/** Days since 1970 in the proleptic Gregorian calendar, or undefined if there is no such date. */
export function epochDay(year: number, month: number, day: number): number | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / (SECONDS_PER_DAY * 1000) : undefined;
}

/** Hive's `Date.valueOf`, which ignores whatever follows the day. */
export function parseDate(text: string): number | undefined {
  const match = /^(-?\d{1,4})-(\d\d?)-(\d\d?)(?!\d)/.exec(trim(text));
  return match ? epochDay(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}

const SQL_TIMESTAMP = /^(-?\d{1,10})-(\d\d?)-(\d\d?) (\d\d?):(\d\d?):(\d\d?)(?:\.(\d{1,9}))?$/;
const ISO_TIMESTAMP = /^(\d{4})-(\d\d)-(\d\d)[Tt](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{0,9}))?)?$/;

/** Hive's `Timestamp.valueOf`. */
export function parseTimestamp(text: string): Moment | undefined {
  const trimmed = trim(text);
  const match = SQL_TIMESTAMP.exec(trimmed) ?? ISO_TIMESTAMP.exec(trimmed);
  if (!match) return undefined;
  const field = (index: number): number => Number(match[index] ?? 0);
  const day = epochDay(field(1), field(2), field(3));
  if (day === undefined || field(4) > 23 || field(5) > 59 || field(6) > 59) return undefined;
  const seconds = day * SECONDS_PER_DAY + field(4) * 3600 + field(5) * 60 + field(6);
  return { seconds, nanos: Number((match[7] ?? "").padEnd(9, "0")) };
}

export const microsOf = ({ seconds, nanos }: Moment): bigint =>
  BigInt(seconds) * 1_000_000n + BigInt(Math.floor(nanos / 1000));

/** DuckDB keeps microseconds, so a finer time is refused and not rounded. */
export function exactMicros(moment: Moment): bigint {
  if (moment.nanos % 1000 !== 0) throw unsupported(message("function.nanoseconds"));
  return microsOf(moment);
}

export function momentOf(micros: bigint): Moment {
  const fraction = ((micros % 1_000_000n) + 1_000_000n) % 1_000_000n;
  return { seconds: Number((micros - fraction) / 1_000_000n), nanos: Number(fraction) * 1000 };
}

export const pad = (value: number | bigint, width: number): string => String(value).padStart(width, "0");

export function formatTimestamp({ seconds, nanos }: Moment): string {
  const [, year, rest] = /^([+-]?\d+)(.{15})/.exec(new Date(seconds * 1000).toISOString())!;
  const fraction = `.${pad(nanos, 9)}`.replace(/\.?0*$/, "");
  return `${year!.replace(/^([+-])0{1,2}/, "$1")}${rest!.replace("T", " ")}${fraction}`;
}

export const formatDate = (day: number): string =>
  formatTimestamp({ seconds: day * SECONDS_PER_DAY, nanos: 0 }).split(" ")[0]!;
