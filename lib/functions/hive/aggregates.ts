import { arrayOf, BIGINT, decimal, DOUBLE, isComplex, isInteger, type DecimalType } from "../../types/sql-type";
import { decimalSql, MAX_PRECISION, wholeDigits } from "../common/decimal";
import { aggregate, anything, optional, parameter, repeated, type AggregateSql } from "../define";
import type { AggregateFunction } from "../definition";
import { duckType } from "../duck-sql";
import { wrapSql } from "./integers";
import { nullsLeastSql } from "./ordering";
import { number } from "./parameters";

const SUM_DIGITS = 10;
const AVERAGE_PLACES = 4;

const sumType = ({ precision, scale }: DecimalType): DecimalType =>
  decimal(Math.min(precision + SUM_DIGITS, MAX_PRECISION), scale);

const extreme = (name: "min" | "max", help: string): AggregateFunction =>
  aggregate({
    signature: `${name}(x)`,
    help,
    takes: [parameter((type) => type.kind !== "map")],
    resolve: (_, { type }) => ({
      returns: type,
      // Within a struct or an array, a NULL loses to any value in both MIN and MAX.
      sql: ({ over }, x) =>
        name === "max" && isComplex(type) ? `arg_max(${x}, ${nullsLeastSql(x, type)})${over}` : `${name}(${x})${over}`,
    }),
  });

const collector = (name: string, help: string, keep: (list: string) => string): AggregateFunction =>
  aggregate({
    signature: `${name}(x)`,
    help,
    takes: [anything],
    resolve: (_, { type }) => ({
      returns: arrayOf(type),
      sql({ distinct, over }, value) {
        const present = `list_filter(list(${value})${over}, lambda collected: collected IS NOT NULL)`;
        return `coalesce(${(distinct ? firstOfEachSql : keep)(present)}, [])`;
      },
    }),
  });

/** A list without its repeats, in the order of first appearance, which DuckDB's list_distinct does not keep. */
export const firstOfEachSql = (list: string): string =>
  `list_transform([${list}], lambda whole: list_select(whole, list_sort(list_distinct(
    list_transform(whole, lambda member: list_position(whole, member))))))[1]`;

export const aggregateFunctions = [
  aggregate({
    signature: "count(x)",
    help: "The number of rows where no argument is NULL. count(*) counts every row.",
    takes: [optional(repeated(anything))],
    returns: BIGINT,
    sql({ distinct, over }, ...values) {
      if (values.length < 2) return `count(${distinct}${values[0] ?? "*"})${over}`;
      const present = values.map((value) => `${value} IS NOT NULL`).join(" AND ");
      return `count(${distinct}CASE WHEN ${present} THEN row(${values.join(", ")}) END)${over}`;
    },
  }),
  aggregate({
    signature: "sum(x)",
    help: "The total of the values that are not NULL.",
    takes: [number],
    resolve(_, { type }) {
      const returns = isInteger(type) ? BIGINT : type.kind === "decimal" ? sumType(type) : DOUBLE;
      return {
        params: [returns === DOUBLE ? DOUBLE : type],
        returns,
        sql({ distinct, over }, value) {
          const total = `sum(${distinct}${value})${over}`;
          return type.kind === "bigint" ? wrapSql(total, "bigint") : `TRY_CAST(${total} AS ${duckType(returns)})`;
        },
      };
    },
  }),
  aggregate({
    signature: "avg(x)",
    help: "The mean of the values that are not NULL.",
    takes: [number],
    resolve(_, { type }) {
      if (type.kind === "bigint") {
        // Outside a window Hive divides the SUM, which may have wrapped around, by the COUNT.
        const sql: AggregateSql = ({ distinct, over }, x) =>
          over
            ? `avg(${distinct}${x})${over}`
            : `(CAST(${wrapSql(`sum(${distinct}${x})`, "bigint")} AS DOUBLE) / count(${distinct}${x}))`;
        return { returns: DOUBLE, sql };
      }
      if (type.kind !== "decimal") {
        return { params: [DOUBLE], returns: DOUBLE, sql: ({ distinct, over }, x) => `avg(${distinct}${x})${over}` };
      }
      const scale = Math.min(type.scale + AVERAGE_PLACES, MAX_PRECISION - wholeDigits(type));
      const returns = decimal(wholeDigits(type) + scale, scale);
      return {
        returns,
        sql({ distinct, over }, value) {
          const total = { sql: `sum(${distinct}${value})${over}`, type: sumType(type) };
          return decimalSql("/", total, { sql: `count(${distinct}${value})${over}`, type: decimal(18, 0) }, returns);
        },
      };
    },
  }),
  extreme("min", "The smallest value that is not NULL."),
  extreme("max", "The largest value that is not NULL."),
  collector("collect_list", "An array of the values that are not NULL.", (list) => list),
  collector("collect_set", "An array of the distinct values that are not NULL.", (list) => firstOfEachSql(list)),
];
