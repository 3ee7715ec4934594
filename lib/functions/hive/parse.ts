import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { isInteger, type DecimalType, type SqlType } from "../../types/sql-type";
import { duckType } from "../duck-sql";
import { host } from "../host";
import { formatDecimal, parseDecimal, rescale } from "../java/big-decimal";
import { exactMicros, microsOf, parseDate, parseTimestamp, SECONDS_PER_DAY } from "../java/calendar";
import { parseDouble, trim } from "../java/double";
import { findZone } from "../java/zones";
import { narrowSql } from "./doubles";

// Text to values. DuckDB's casts take the forms on which it agrees with Hive, and JavaScript takes the rest.

const withoutSpaces = (text: string): string => text.replace(/^ +|(?<! ) +$/g, "");

// LazyInteger.parseInt drops a fraction. A cast trims spaces first; a file's field is not trimmed.
const wholePart = host("parse_integer", "VARCHAR", (text: string, trims: number) => {
  const match = /^([+-]?)(\d*)(?:\.\d*)?$/.exec(trims ? withoutSpaces(text) : text);
  return match && /\d/.test(text) ? `${match[1]}0${match[2]}` : null;
});

const oddDouble = host("parse_double", "DOUBLE", parseDouble);

const oddDecimal = host("parse_decimal", "VARCHAR", (text: string, scale: number) => {
  const value = parseDecimal(withoutSpaces(text));
  return value && formatDecimal(rescale(value, scale));
});

const oddDate = host("parse_date", "INTEGER", (text: string, shortest: number) =>
  text.length < shortest ? null : parseDate(text),
);

const ZONED = /^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)?) ?([A-Z+-].*)$/;

// TimestampUtils.stringToTimestamp drops a zone, and keeps just the date if what follows it is not a time.
const oddTimestamp = host("parse_timestamp", "VARCHAR", (written: string) => {
  const text = trim(written).replace(/(\.\d{9})\d+/, "$1");
  if (/^\d\d:\d\d(:\d\d(\.\d*)?)?$/.test(text)) throw unsupported(message("function.timeOnly"));
  const [, local, zone] = ZONED.exec(text) ?? [];
  const moment = parseTimestamp(
    local && findZone(zone!.replace(/([+-])(\d:)/, "$10$2")) && !/\d{3}$/.test(zone!) ? local : text,
  );
  if (moment) return String(exactMicros(moment));
  const day = parseDate(text);
  return day === undefined ? null : String(microsOf({ seconds: day * SECONDS_PER_DAY, nanos: 0 }));
});

const timestampField = host("parse_timestamp_field", "VARCHAR", (text: string) => {
  const moment = parseTimestamp(text);
  return moment && String(microsOf(moment));
});

const lacks = (sql: string, characters: string): string =>
  `NOT (${[...characters].map((character) => `contains(${sql}, '${character}')`).join(" OR ")})`;

const castWhere = (condition: string, sql: string, type: SqlType, otherwise: string): string =>
  `coalesce(CASE WHEN ${condition} THEN TRY_CAST(${sql} AS ${duckType(type)}) END, ${otherwise})`;

/** DuckDB also takes 24:00:00. */
export const isPlainTimestampSql = (sql: string): string =>
  `(${sql} LIKE '____-__-__ __:__:__' AND NOT contains(${sql}, ' 24'))`;

export function parseDecimalSql(sql: string, type: DecimalType): string {
  const odd = `TRY_CAST(${oddDecimal(sql, `${type.scale}`)} AS ${duckType(type)})`;
  return castWhere(`${sql} >= '-' AND ${lacks(sql, "_eE")} AND ${sql} NOT IN ('-', '.', '-.')`, sql, type, odd);
}

/** A number, date or timestamp from text, or NULL. `source` matters because casts are more lenient than files. */
export function parseSql(sql: string, type: SqlType, source: "cast" | "file"): string {
  const duck = duckType(type);
  if (isInteger(type)) {
    const odd = `TRY_CAST(${wholePart(sql, source === "cast" ? "1" : "0")} AS ${duck})`;
    return `CASE WHEN CAST(TRY_CAST(${sql} AS ${duck}) AS VARCHAR) = ${sql} THEN CAST(${sql} AS ${duck}) ELSE ${odd} END`;
  }
  switch (type.kind) {
    case "decimal":
      return parseDecimalSql(sql, type);
    case "date": {
      const odd = `DATE '1970-01-01' + ${oddDate(sql, source === "file" ? `${"2024-3-5".length}` : "0")}`;
      const beforeTime = castWhere(`${sql} LIKE '____-__-__ %'`, `left(${sql}, 10)`, type, odd);
      return castWhere(`${sql} LIKE '____-__-__'`, sql, type, beforeTime);
    }
    case "timestamp": {
      const isPlain =
        source === "cast" ? `${isPlainTimestampSql(sql)} OR ${sql} LIKE '____-__-__'` : isPlainTimestampSql(sql);
      const odd = (source === "cast" ? oddTimestamp : timestampField)(sql);
      return castWhere(isPlain, sql, type, `make_timestamp(CAST(${odd} AS BIGINT))`);
    }
    default:
      return castWhere(lacks(sql, "_nN"), sql, type, narrowSql(oddDouble(sql), type));
  }
}
