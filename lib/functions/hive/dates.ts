import { DATE, DOUBLE, INT, STRING, TIMESTAMP, type SqlType } from "../../types/sql-type";
import { addMonthsSql, startOfSql } from "../common/intervals";
import { isInterval } from "../common/types";
import { constant, literal, operator, optional, parameter, scalar, type Call, type Form } from "../define";
import type { Argument, ScalarFunction } from "../definition";
import { refusePattern } from "../java/date-pattern";
import { strftimePattern } from "./date-formats";
import { boolean, date, int, onlyText, timestamp } from "./parameters";
import { textSql } from "./print";
import { roundDoubleSql } from "./rounding";

interface Part {
  help: string;
  /** What the argument is read as. */
  from: SqlType;
  sql: (moment: string) => string;
  ofInterval?: { kind: string; sql: (interval: string) => string };
}

const plain = (name: string, from: SqlType, help: string, kind?: string, ofInterval = ""): Part => ({
  help,
  from,
  sql: (moment) => `${name}(${moment})`,
  ofInterval: kind ? { kind: `interval_${kind}`, sql: (interval) => `${interval} ${ofInterval}` } : undefined,
});

const PARTS: Record<string, Part> = {
  year: plain("year", DATE, "The year.", "year_month", "// 12"),
  quarter: plain("quarter", DATE, "The quarter of the year, from 1 to 4."),
  month: plain("month", DATE, "The month, from 1 to 12.", "year_month", "% 12"),
  weekofyear: plain("weekofyear", DATE, "The ISO week of the year, from 1 to 53."),
  day: plain("day", DATE, "The day of the month.", "day_time", "// 86400000000"),
  dayofweek: {
    help: "The day of the week, from 1 for Sunday to 7.",
    from: DATE,
    sql: (day) => `dayofweek(${day}) + 1`,
  },
  hour: plain("hour", TIMESTAMP, "The hour, from 0 to 23.", "day_time", "// 3600000000 % 24"),
  minute: plain("minute", TIMESTAMP, "The minute of the hour.", "day_time", "// 60000000 % 60"),
  second: plain("second", TIMESTAMP, "The second of the minute.", "day_time", "// 1000000 % 60"),
};

const dateOrInterval = parameter((type) => isInterval(type) || date.accepts(type, { type }));

function partOf(call: Call, part: Part | undefined, type: SqlType): Form {
  const sql = isInterval(type) ? part?.ofInterval?.kind === type.kind && part.ofInterval.sql : part?.sql;
  if (!part || !sql) throw call.mismatch();
  return {
    params: [isInterval(type) ? type : part.from],
    returns: INT,
    sql: (value) => `CAST(${sql(value)} AS INTEGER)`,
  };
}

const floorTo = (unit: string): ScalarFunction =>
  scalar({
    signature: `floor_${unit}(timestamp)`,
    help: `The start of the ${unit}.`,
    takes: [parameter((type) => type.kind === "timestamp", TIMESTAMP)],
    returns: TIMESTAMP,
    sql: (moment) => startOfSql(unit, moment),
  });

const shiftDays = (name: string, sign: string, direction: string): ScalarFunction =>
  scalar({
    signature: `${name}(date, days)`,
    help: `The date so many days ${direction}.`,
    takes: [date, int],
    returns: DATE,
    sql: (day, days) => `(${day} ${sign} ${days})`,
  });

const WEEKDAYS = "['SUNDAY', 'MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY']";
const WEEKDAY_SPELLINGS = `flatten(list_transform([2, 3, 9], lambda letters: list_transform(${WEEKDAYS}, lambda weekday: left(weekday, letters))))`;

function monthsBetweenSql(a: string, b: string, rounds: string): string {
  const months = `CAST((year(${a}) - year(${b})) * 12 + month(${a}) - month(${b}) AS DOUBLE)`;
  const isLast = (moment: string): string => `CAST(${moment} AS DATE) = last_day(${moment})`;
  const second = (moment: string): string =>
    `(day(${moment}) * 86400 + hour(${moment}) * 3600 + minute(${moment}) * 60 + second(${moment}))`;
  const exact = `${months} + (${second(a)} - ${second(b)}) / 2678400e0`;
  return `CASE WHEN day(${a}) = day(${b}) OR (${isLast(a)} AND ${isLast(b)}) THEN ${months}
    ELSE list_transform([${exact}], lambda span: CASE WHEN ${rounds} THEN ${roundDoubleSql("span", "8", 8, "halfUp")} ELSE span END)[1] END`;
}

export const dateFunctions = [
  ...Object.entries(PARTS).map(([name, part]) =>
    scalar({
      signature: `${name}(${part.from.kind})`,
      synonyms: name === "day" ? ["dayofmonth"] : [],
      help: part.help,
      takes: [dateOrInterval],
      resolve: (call, { type }) => partOf(call, part, type),
    }),
  ),
  operator("extract", [onlyText, dateOrInterval], {
    resolve(call, name, { type }) {
      const word = constant(call, name).toLowerCase();
      const { params, returns, sql } = partOf(call, PARTS[word === "week" ? "weekofyear" : word], type);
      return { params: [STRING, params![0]], returns, sql: (_, value) => sql(value) };
    },
  }),
  ...["year", "quarter", "month", "week", "day", "hour", "minute", "second"].map(floorTo),
  scalar({
    signature: "to_date(timestamp)",
    help: "The date part.",
    takes: [date],
    returns: DATE,
    sql: (day) => day,
  }),
  shiftDays("date_add", "+", "later"),
  shiftDays("date_sub", "-", "earlier"),
  scalar({
    signature: "datediff(end, start)",
    help: "The number of days from start to end.",
    takes: [date, date],
    returns: INT,
    sql: (end, start) => `CAST(${end} - ${start} AS INTEGER)`,
  }),
  scalar({
    signature: "add_months(date, n[, pattern])",
    help: "The date n months later, as text. The last day of a month gives the last day of the other.",
    takes: [timestamp, int, optional(onlyText)],
    resolve(call, _date, _months, format?: Argument) {
      // This function alone uses SimpleDateFormat, which shares only the simple patterns.
      const pattern = format ? literal(call, format) : "yyyy-MM-dd";
      const quick = (pattern.includes("u") ? undefined : strftimePattern(pattern)) ?? refusePattern(pattern);
      return { returns: STRING, sql: (day, months) => `strftime(${addMonthsSql(day, months)}, ${quick})` };
    },
  }),
  scalar({
    signature: "months_between(end, start[, round])",
    help: "The months from start to end, taking a part of a month as a share of 31 days.",
    takes: [timestamp, timestamp, optional(boolean)],
    returns: DOUBLE,
    sql: (a, b, rounds = "true") => monthsBetweenSql(a, b, rounds),
  }),
  scalar({
    signature: "last_day(date)",
    help: "The last day of the month, as text.",
    takes: [date],
    returns: STRING,
    sql: (day) => textSql(`last_day(${day})`, DATE),
  }),
  scalar({
    signature: "next_day(date, weekday)",
    help: "The first later date that falls on the weekday, such as 'MO' or 'Friday', as text.",
    takes: [date, onlyText],
    returns: STRING,
    sql(day, weekday) {
      const wanted = `list_position(${WEEKDAY_SPELLINGS}, upper(${weekday}))`;
      return `strftime(${day} + CAST((${wanted} + 12 - dayofweek(${day})) % 7 + 1 AS INTEGER), '%Y-%m-%d')`;
    },
  }),
];
