import { runtimeError } from "../../types/sql-error";
import { BIGINT, decimal, isInteger, isNumeric, isText, STRING, TIMESTAMP } from "../../types/sql-type";
import { optional, parameter, scalar, type Call, type Form } from "../define";
import type { Argument, ScalarFunction } from "../definition";
import { quote } from "../duck-sql";
import { host } from "../host";
import { microsOf, momentOf, parseTimestamp } from "../java/calendar";
import { formatMoment } from "../java/date-format";
import { parseMoment } from "../java/date-parse";
import { patternTokens } from "../java/date-pattern";
import { instantOf, zoneNamed } from "../java/zones";
import { asText, onlyText, primitive, timestamp } from "./parameters";
import { isPlainTimestampSql } from "./parse";

const DEFAULT_PATTERN = "uuuu-MM-dd HH:mm:ss";
const STRFTIME: Record<string, string> = { y4: "%Y", u4: "%Y", M2: "%m", d2: "%d", H2: "%H", m2: "%M", s2: "%S" };

/** The same pattern for DuckDB, if it has only fixed-width numbers. */
export function strftimePattern(pattern: string | null | undefined): string | undefined {
  const tokens = pattern ? patternTokens(pattern) : null;
  const codes = tokens?.map((token) =>
    "text" in token ? token.text.replaceAll("%", "%%") : STRFTIME[token.letter + token.count],
  );
  return codes?.every((code) => code !== undefined) ? quote(codes.join("")) : undefined;
}

const formatted = host("format_moment", "VARCHAR", (micros: string, pattern: string, isStrict: number) => {
  const text = formatMoment(momentOf(BigInt(micros)), pattern);
  if (text === undefined && isStrict) throw runtimeError("function.badDatePattern", { value: pattern });
  return text;
});

/** A timestamp in a Java pattern. A wrong pattern gives NULL, or fails if `isStrict`. */
export function formatSql(
  moment: string,
  patternSql: string,
  pattern: string | null | undefined,
  isStrict = false,
): string {
  const inJava = formatted(`CAST(epoch_us(${moment}) AS VARCHAR)`, patternSql, isStrict ? "1" : "0");
  const quick = strftimePattern(pattern);
  if (!quick) return inJava;
  return `CASE WHEN ${moment} >= '0001-01-01' AND ${moment} < '10000-01-01' THEN strftime(${moment}, ${quick}) ELSE ${inJava} END`;
}

const parsed = host("parse_moment", "DOUBLE", (text: string, pattern?: string) =>
  pattern === undefined ? parseTimestamp(text)?.seconds : parseMoment(text, pattern),
);

const secondsSql = (moment: string): string => `CAST(floor(epoch(${moment})) AS BIGINT)`;

const WHOLE_DATES = /^Ydm$|^HYdm$|^HMYdm$|^HMSYdm$/;

function parseWithPatternSql(text: string, patternSql: string, pattern: string | null | undefined): string {
  const inJava = `CAST(${parsed(text, patternSql)} AS BIGINT)`;
  const quick = strftimePattern(pattern);
  if (!quick || !WHOLE_DATES.test((quick.match(/(?<=%)./g) ?? []).sort().join(""))) return inJava;
  // DuckDB is more lenient, so its reading counts only if it prints back as the same text.
  const moment = `try_strptime(${text}, ${quick})`;
  return `CASE WHEN strftime(${moment}, ${quick}) = ${text} THEN ${secondsSql(moment)} ELSE ${inJava} END`;
}

function toUnixTime(call: Call, value?: Argument, format?: Argument): Form {
  if (!value) return { returns: BIGINT, sql: () => `CAST(${Math.floor(call.now / 1000)} AS BIGINT)` };
  if (value.type.kind === "void") throw call.mismatch();
  if (!isText(value.type)) return { returns: BIGINT, sql: (moment) => secondsSql(moment) };
  return {
    params: [STRING],
    returns: BIGINT,
    sql(text, pattern) {
      if (pattern) return parseWithPatternSql(text, pattern, format?.literal);
      const quick = `CASE WHEN ${isPlainTimestampSql(text)} THEN ${secondsSql(`TRY_CAST(${text} AS TIMESTAMP)`)} END`;
      return `coalesce(${quick}, CAST(${parsed(text)} AS BIGINT))`;
    },
  };
}

const shifted = host("shift_zone", "VARCHAR", (micros: string, name: string, toUtc: number) => {
  const { seconds, nanos } = momentOf(BigInt(micros));
  const zone = zoneNamed(name);
  return String(microsOf({ seconds: toUtc ? instantOf(seconds, zone) : seconds + zone(seconds), nanos }));
});

const zoneShift = (name: string, toUtc: boolean, help: string): ScalarFunction =>
  scalar({
    signature: `${name}(timestamp, zone)`,
    help,
    takes: [primitive, asText],
    resolve(call, { type }) {
      if (!isNumeric(type) && !timestamp.accepts(type, { type })) throw call.mismatch();
      // An integer counts milliseconds since 1970, and any other number seconds.
      const [param, perUnit] = isInteger(type) ? [decimal(19, 0), 1000] : [decimal(19, 6), 1_000_000];
      return {
        params: [isNumeric(type) ? param : TIMESTAMP],
        returns: TIMESTAMP,
        sql(value, zone) {
          const micros = isNumeric(type) ? `TRY_CAST(${value} * ${perUnit} AS BIGINT)` : `epoch_us(${value})`;
          return `make_timestamp(CAST(${shifted(`CAST(${micros} AS VARCHAR)`, zone, toUtc ? "1" : "0")} AS BIGINT))`;
        },
      };
    },
  });

export const dateFormatFunctions = [
  scalar({
    signature: "date_format(timestamp, pattern)",
    help: "The timestamp as text, in a Java pattern such as 'yyyy-MM-dd HH:mm'.",
    takes: [timestamp, onlyText],
    resolve: (_, _moment, { literal }) => ({
      returns: STRING,
      sql: (moment, pattern) => formatSql(moment, pattern, literal),
    }),
  }),
  scalar({
    signature: "from_unixtime(seconds[, pattern])",
    help: "Seconds since 1970 as text, by default 'yyyy-MM-dd HH:mm:ss'.",
    takes: [parameter((type) => type.kind === "int" || type.kind === "bigint", BIGINT), optional(onlyText)],
    resolve: (_, _seconds, format?: Argument) => ({
      returns: STRING,
      sql: (seconds, pattern = quote(DEFAULT_PATTERN)) =>
        formatSql(`make_timestamp(${seconds} * 1000000)`, pattern, format ? format.literal : DEFAULT_PATTERN, true),
    }),
  }),
  scalar({
    signature: "unix_timestamp([text[, pattern]])",
    synonyms: ["to_unix_timestamp"],
    help: "Seconds since 1970 for a timestamp, or for text in a Java pattern. NULL if it does not parse.",
    takes: [optional(timestamp), optional(onlyText)],
    resolve: toUnixTime,
  }),
  zoneShift("from_utc_timestamp", false, "The wall-clock time in a zone, such as 'Asia/Seoul', of a time in UTC."),
  zoneShift("to_utc_timestamp", true, "The time in UTC of a wall-clock time in a zone."),
];
