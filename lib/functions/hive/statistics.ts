import { arrayOf, BIGINT, DOUBLE, isNumeric } from "../../types/sql-type";
import { aggregate, optional, parameter, type AggregateSql, type Parameter } from "../define";
import type { AggregateFunction } from "../definition";
import { raiseSql } from "../raise";
import { bigint, double, int } from "./parameters";

const numeric = parameter(isNumeric, DOUBLE);

/** Outside a window, Hive's optimizer computes a variance from sums. Doing the same gives the same last digits. */
function varianceSql(isSample: boolean): AggregateSql {
  return ({ distinct, over }, x) => {
    if (distinct || over) return `${isSample ? "var_samp" : "var_pop"}(${distinct}${x})${over}`;
    const spread = `greatest(sum(${x} * ${x}) - sum(${x}) * sum(${x}) / count(${x}), 0)`;
    return `(${spread} / CASE WHEN count(${x}) > ${isSample ? 1 : 0} THEN count(${x}) - ${isSample ? 1 : 0} END)`;
  };
}

function spread(name: string, synonyms: string[], help: string): AggregateFunction {
  const variance = varianceSql(name.endsWith("_samp"));
  const sql: AggregateSql = name.startsWith("var") ? variance : (...args) => `sqrt(${variance(...args)})`;
  return aggregate({ signature: `${name}(x)`, synonyms, help, takes: [double], returns: DOUBLE, sql });
}

const ofPairs = (name: string, help: string): AggregateFunction =>
  aggregate({
    signature: `${name}(y, x)`,
    help,
    takes: [numeric, numeric],
    returns: DOUBLE,
    // DuckDB gives NaN where there is no spread, and Hive NULL.
    sql: ({ distinct, over }, y, x) => `nullif(${name}(${distinct}${y}, ${x})${over}, CAST('nan' AS DOUBLE))`,
  });

// Both read `sorted`, a list without NULLs, and `share`.
const RANK = "(len(sorted) - 1) * share";
const atRank = (rank: string): string => `sorted[CAST(${rank} AS BIGINT) + 1]`;
const INTERPOLATED = `CASE WHEN ${atRank(`floor(${RANK})`)} = ${atRank(`ceil(${RANK})`)} THEN ${atRank(`floor(${RANK})`)}
  ELSE (ceil(${RANK}) - ${RANK}) * ${atRank(`floor(${RANK})`)} + (${RANK} - floor(${RANK})) * ${atRank(`ceil(${RANK})`)} END`;

// NumericHistogram.quantile, with a bin for every distinct value.
const BIN = "sorted[greatest(CAST(ceil(share * len(sorted)) AS BIGINT), 1)]";
const BELOW = `(list_position(sorted, ${BIN}) - 1)`;
const BIN_SIZE = `(len(sorted) + 1 - list_position(list_reverse(sorted), ${BIN}) - ${BELOW})`;
const FROM_HISTOGRAM = `CASE WHEN ${BELOW} = 0 THEN ${BIN}
  ELSE sorted[${BELOW}] + (share * len(sorted) - ${BELOW}) * (${BIN} - sorted[${BELOW}]) / ${BIN_SIZE} END`;

const shares = parameter((type) => isNumeric(type.kind === "array" ? type.element : type));

function percentile(
  signature: string,
  help: string,
  takes: Parameter[],
  formula: string,
  range: string,
): AggregateFunction {
  const name = signature.split("(")[0]!;
  const checked = `CASE WHEN ${range} THEN ${formula} WHEN share IS NOT NULL THEN ${raiseSql("function.outOfRange", { name }, "share")} END`;
  return aggregate({
    signature,
    help,
    takes,
    resolve(_, _value, { type }) {
      const isList = type.kind === "array";
      const returns = isList ? arrayOf(DOUBLE) : DOUBLE;
      return {
        params: [undefined, returns],
        returns,
        sql({ distinct, over }, x, p) {
          const values = `list_sort(list_filter(list(${distinct}CAST(${x} AS DOUBLE))${over}, lambda sample: sample IS NOT NULL))`;
          const both = `struct_pack(sorted := ${values}, shares := any_value(${isList ? p : `[${p}]`})${over})`;
          const each = `list_transform(struct_extract(given, 'shares'), lambda share: ${checked})`;
          const found = `list_transform([struct_extract(given, 'sorted')], lambda sorted: CASE WHEN len(sorted) > 0 THEN ${each} END)[1]`;
          return `list_transform([${both}], lambda given: ${found})[1]${isList ? "" : "[1]"}`;
        },
      };
    },
  });
}

export const statisticFunctions = [
  spread("var_pop", ["variance"], "The variance of a population."),
  spread("var_samp", [], "The variance of a sample."),
  spread("stddev_pop", ["stddev", "std"], "The standard deviation of a population."),
  spread("stddev_samp", [], "The standard deviation of a sample."),
  ofPairs("covar_pop", "The covariance of a population."),
  ofPairs("covar_samp", "The covariance of a sample."),
  ofPairs("corr", "Pearson’s correlation coefficient."),
  ofPairs("regr_slope", "The slope of the least-squares line."),
  ofPairs("regr_intercept", "Where the least-squares line meets x = 0."),
  ofPairs("regr_r2", "The share of y’s variance that the least-squares line explains."),
  ofPairs("regr_sxx", "The sum of the squared deviations of x."),
  ofPairs("regr_syy", "The sum of the squared deviations of y."),
  ofPairs("regr_sxy", "The sum of the products of the deviations of x and y."),
  aggregate({
    signature: "regr_count(y, x)",
    help: "The number of rows where neither is NULL.",
    takes: [numeric, numeric],
    returns: BIGINT,
    sql: ({ distinct, over }, y, x) => `CAST(coalesce(regr_count(${distinct}${y}, ${x})${over}, 0) AS BIGINT)`,
  }),
  percentile(
    "percentile(n, p)",
    "The exact percentile of integers, for a p from 0 to 1 or an array of them.",
    [bigint, shares],
    INTERPOLATED,
    "share BETWEEN 0 AND 1",
  ),
  percentile(
    "percentile_approx(x, p[, bins])",
    "A percentile read from a histogram, for a p between 0 and 1 or an array of them.",
    [numeric, shares, optional(int)],
    FROM_HISTOGRAM,
    "share > 0 AND share < 1",
  ),
];
