import { semanticError } from "../../types/sql-error";
import { isInteger, isText, STRING, TIMESTAMP, type SqlType } from "../../types/sql-type";
import { constant, operator, parameter, type Form } from "../define";
import { duckType } from "../duck-sql";
import { host } from "../host";
import { exactMicros } from "../java/calendar";
import { trim } from "../java/double";
import { isDateLike, isInterval } from "./types";

const YEAR_MONTH: SqlType = { kind: "interval_year_month" };
const DAY_TIME: SqlType = { kind: "interval_day_time" };

const MONTHS_IN: Record<string, bigint> = { year: 12n, month: 1n };
const MICROS_IN: Record<string, bigint> = {
  week: 604_800_000_000n,
  day: 86_400_000_000n,
  hour: 3_600_000_000n,
  minute: 60_000_000n,
  second: 1_000_000n,
};

const secondsAsMicros = (seconds: number, fraction = ""): bigint =>
  exactMicros({ seconds, nanos: Number(fraction.padEnd(9, "0")) });

/** An unsigned amount as months or microseconds. */
function amountOf(text: string, unit: string): bigint | undefined {
  if (unit === "year to month") {
    const [, years, months] = (/^(\d{1,8})-(\d+)$/.exec(text) ?? []).map(Number);
    return months! < 12 ? BigInt(years! * 12 + months!) : undefined;
  }
  if (unit === "day to second") {
    const match = /^(\d{1,8}) (\d+):(\d+):(\d+)(?:\.(\d{1,9}))?$/.exec(text) ?? [];
    const [, days, hours, minutes, seconds] = match.map(Number);
    if (!(hours! < 24 && minutes! < 60 && seconds! < 60)) return undefined;
    return secondsAsMicros(((days! * 24 + hours!) * 60 + minutes!) * 60 + seconds!, match[5]);
  }
  const [, whole, fraction] = /^(\d{1,10})(?:\.(\d{1,9}))?$/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  if (unit === "second") return secondsAsMicros(Number(whole), fraction);
  return fraction === undefined ? BigInt(whole) * (MONTHS_IN[unit] ?? MICROS_IN[unit]!) : undefined;
}

function parseInterval(text: string, unit: string): string | undefined {
  const trimmed = trim(text);
  const amount = amountOf(trimmed.replace(/^[+-]/, ""), unit);
  return amount === undefined ? undefined : String(trimmed.startsWith("-") ? -amount : amount);
}

const parsed = host("parse_interval", "VARCHAR", parseInterval);

export function parseIntervalSql(sql: string, type: SqlType, unit?: string): string {
  const fullUnit = type.kind === "interval_year_month" ? "year to month" : "day to second";
  return `TRY_CAST(${parsed(sql, `'${unit ?? fullUnit}'`)} AS ${duckType(type)})`;
}

export const intervalOperator = operator(
  "interval",
  [parameter((type) => isInteger(type) || isText(type) || type.kind === "decimal"), parameter(isText)],
  {
    resolve(call, amount, unitName) {
      const unit = constant(call, unitName).toLowerCase();
      const size = MONTHS_IN[unit] ?? MICROS_IN[unit];
      if (size === undefined && unit !== "year to month" && unit !== "day to second") throw call.mismatch();
      if (typeof amount.literal === "string" && parseInterval(amount.literal, unit) === undefined) {
        throw semanticError("function.badLiteral", { type: `interval ${unit}`, value: amount.literal });
      }
      const returns = /year|month/.test(unit) ? YEAR_MONTH : DAY_TIME;
      if (size !== undefined && isInteger(amount.type)) {
        return { returns, sql: (count) => `TRY_CAST(CAST(${count} AS HUGEINT) * ${size} AS ${duckType(returns)})` };
      }
      return { params: [STRING], returns, sql: (text) => parseIntervalSql(text, returns, unit) };
    },
  },
);

/** `+` and `-` on dates, timestamps and intervals, as in GenericUDFOPDTIPlus and GenericUDFOPDTIMinus. */
export function dateArithmetic(sign: "+" | "-", a: SqlType, b: SqlType): Form | undefined {
  if (isInterval(a) && a.kind === b.kind) return { returns: a, sql: (x, y) => `(${x} ${sign} ${y})` };
  if (isDateLike(a) && isDateLike(b) && sign === "-") {
    return { params: [TIMESTAMP, TIMESTAMP], returns: DAY_TIME, sql: (x, y) => `(epoch_us(${x}) - epoch_us(${y}))` };
  }
  if (isInterval(a) && isDateLike(b) && sign === "+") {
    const { returns, sql } = dateArithmetic(sign, b, a)!;
    return { returns, sql: (interval, moment) => sql(moment, interval) };
  }
  if (!isDateLike(a) || !isInterval(b)) return undefined;
  const [returns, span] = b.kind === "interval_year_month" ? [a, "to_months"] : [TIMESTAMP, "to_microseconds"];
  return { returns, sql: (moment, interval) => `CAST(${moment} ${sign} ${span}(${interval}) AS ${duckType(returns)})` };
}

/** Adds months to a timestamp. The last day of one month gives the last day of the other. */
export function addMonthsSql(moment: string, months: string): string {
  const isLast = `CAST(CAST(${moment} AS DATE) = last_day(${moment}) AS INTEGER)`;
  return `(${moment} + to_days(${isLast}) + to_months(${months}) - to_days(${isLast}))`;
}

/** DuckDB's statistics claim that date_trunc never gives NULL, and its optimizer then drops tests for one. */
export const startOfSql = (unit: string, moment: string): string =>
  `CASE WHEN ${moment} IS NOT NULL THEN CAST(date_trunc('${unit}', ${moment}) AS TIMESTAMP) END`;
