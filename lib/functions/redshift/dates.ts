import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { BIGINT, DATE, INT, STRING, TIMESTAMP } from "../../types/sql-type";
import { addMonthsSql, startOfSql } from "../common/intervals";
import { literal, scalar, type Call } from "../define";
import type { Argument } from "../definition";
import { quote } from "../duck-sql";
import { int, text, timestamp } from "./parameters";

const SPELLINGS = {
  year: "years y yr yrs",
  quarter: "quarters qtr qtrs",
  month: "months mon mons",
  week: "weeks w",
  day: "days d",
  hour: "hours h hr hrs",
  minute: "minutes m min mins",
  second: "seconds s sec secs",
};
const EXTRACTED = { ...SPELLINGS, dow: "dayofweek dw weekday", doy: "dayofyear dy yearday", epoch: "" };

function partOf(call: Call, argument: Argument, known: Record<string, string> = SPELLINGS): string {
  const word = literal(call, argument).toLowerCase();
  const [part] = Object.entries(known).find(([name, others]) => [name, ...others.split(" ")].includes(word)) ?? [];
  if (part === undefined) throw unsupported(message("function.withOption", { name: call.name, option: word }));
  return part;
}

const FORMAT_CODES: Record<string, string> = {
  YYYY: "%Y",
  YY: "%y",
  MM: "%m",
  Mon: "%b",
  DDD: "%j",
  DD: "%d",
  Dy: "%a",
  HH24: "%H",
  HH12: "%I",
  HH: "%I",
  MI: "%M",
  SS: "%S",
  MS: "%g",
  US: "%f",
};
const FORMAT_TOKEN = /YYYY|YY(?!Y)|MM|Mon(?!th)|DDD|DD|Dy|HH24|HH12|HH|MI|SS(?!SS)|MS|US|[-/:., _]/gy;

function strftimeFormat(call: Call, pattern: string): string {
  const upper = pattern.replace(/yy|mm|d{2,3}|hh|mi|ss/g, (code) => code.toUpperCase());
  const tokens = upper.match(FORMAT_TOKEN) ?? [];
  if (tokens.join("") !== upper)
    throw unsupported(message("function.withOption", { name: call.name, option: pattern }));
  return tokens.map((token) => FORMAT_CODES[token] ?? token).join("");
}

const wholeSecondSql = (now: number): string => `make_timestamp(${Math.floor(now / 1000) * 1_000_000})`;

export const dateFunctions = [
  scalar({
    signature: "date_part(part, timestamp)",
    synonyms: ["extract", "pgdate_part"],
    help: "One field of the timestamp, such as its year or its day of the week.",
    takes: [text, timestamp],
    startsWithDatePart: true,
    resolve(call, partName) {
      const part = partOf(call, partName, EXTRACTED);
      const field = (at: string): string => `floor(date_part('${part}', ${at}))`;
      if (part === "epoch") return { returns: BIGINT, sql: (_, at) => `CAST(${field(at)} AS BIGINT)` };
      if (call.name === "extract") return { returns: INT, sql: (_, at) => `CAST(${field(at)} AS INTEGER)` };
      return { returns: { kind: "double" }, sql: (_, at) => `CAST(${field(at)} AS DOUBLE)` };
    },
  }),
  scalar({
    signature: "date_trunc('part', timestamp)",
    help: "The start of the year, month, week, day or other part that holds the timestamp.",
    takes: [text, timestamp],
    resolve(call, partName) {
      const part = partOf(call, partName);
      return { returns: TIMESTAMP, sql: (_, at) => startOfSql(part, at) };
    },
  }),
  scalar({
    signature: "dateadd(part, n, timestamp)",
    synonyms: ["date_add"],
    help: "The timestamp moved by n days, months or other parts.",
    takes: [text, int, timestamp],
    startsWithDatePart: true,
    resolve(call, partName) {
      const part = partOf(call, partName);
      return { returns: TIMESTAMP, sql: (_, n, at) => `(${at} + to_${part}s(${n}))` };
    },
  }),
  scalar({
    signature: "datediff(part, start, end)",
    synonyms: ["date_diff"],
    help: "How many boundaries of the part lie between the two. Weeks start on Sunday.",
    takes: [text, timestamp, timestamp],
    startsWithDatePart: true,
    resolve(call, partName) {
      const part = partOf(call, partName);
      const start = (at: string): string => startOfSql(part, part === "week" ? `(${at} + to_days(1))` : at);
      return { returns: BIGINT, sql: (_, from, to) => `date_diff('${part}', ${start(from)}, ${start(to)})` };
    },
  }),
  scalar({
    signature: "add_months(timestamp, n)",
    help: "The timestamp n months later. The last day of a month gives the last day of the other.",
    takes: [timestamp, int],
    returns: TIMESTAMP,
    sql: addMonthsSql,
  }),
  scalar({
    signature: "last_day(timestamp)",
    help: "The last day of the month.",
    takes: [timestamp],
    returns: DATE,
    sql: (at) => `last_day(${at})`,
  }),
  scalar({
    signature: "to_char(timestamp, format)",
    help: "The timestamp as text, in a format such as 'YYYY-MM-DD HH24:MI:SS'.",
    takes: [{ accepts: () => true, type: TIMESTAMP }, text],
    resolve(call, { type }, pattern) {
      if (!timestamp.accepts(type, { type })) {
        throw unsupported(message("function.withOption", { name: call.name, option: type.kind }));
      }
      const format = quote(strftimeFormat(call, literal(call, pattern)));
      return { returns: STRING, sql: (at) => `strftime(${at}, ${format})` };
    },
  }),
  scalar({
    signature: "current_date()",
    help: "Today’s date, in UTC.",
    takes: [],
    resolve: ({ now }) => ({ returns: DATE, sql: () => `CAST(${wholeSecondSql(now)} AS DATE)` }),
  }),
  scalar({
    signature: "getdate()",
    synonyms: ["sysdate"],
    help: "The time at which the statement began, in UTC.",
    takes: [],
    resolve: ({ now }) => ({ returns: TIMESTAMP, sql: () => wholeSecondSql(now) }),
  }),
];
