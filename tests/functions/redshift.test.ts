import { describe, expect, test } from "vitest";
import { evaluate } from "./evaluate";

// Expected values follow the rules in the Amazon Redshift developer guide. They were not recorded on a cluster.

describe("values and types", () => {
  test.for([
    ["5 / 2", "2", "integer"],
    ["-7 / 2", "-3", "integer"],
    ["-7 % 3", "-1", "integer"],
    ["1.50", "1.50", "numeric(3,2)"],
    ["2 / 3.0", "0.6666", "numeric(15,4)"],
    ["CAST(1 AS DECIMAL(8,2)) / CAST(3 AS DECIMAL(8,2))", "0.333333333", "numeric(17,9)"],
    ["CAST(1.5 AS DECIMAL(8,2)) * 2", "3.00", "numeric(19,2)"],
    ["CAST(1 AS REAL) + 1", "2", "double precision"],
    ["CAST(1 AS FLOAT8) / 3", "0.333333333333333", "double precision"],
    ["1 + '2'", "3", "integer"],
    ["'a' + 'b'", "ab", "character varying"],
    ["'a' || 1 || NULL", null, "character varying"],
    ["CAST(2.5 AS INTEGER)", "3", "integer"],
    ["' 12 '::int", "12", "integer"],
    ["CAST('abcdef' AS VARCHAR(3))", "abc", "character varying(3)"],
    ["CAST('20210201' AS DATE)", "2021-02-01", "date"],
    ["DATE '2021-02-01' > '2021-1-15'", "true", "boolean"],
    ["CAST(1.23 AS DECIMAL(5,2)) = '1.234'", "false", "boolean"],
    ["CAST('a ' AS VARCHAR(5)) = 'a'", "true", "boolean"],
    ["'a ' = 'a'", "false", "boolean"],
    ["CAST('10' AS VARCHAR(5)) > 9", "false", "boolean"],
    ["'Hive' LIKE 'h%'", "false", "boolean"],
    ["DATE '2021-02-01' + 30", "2021-03-03", "date"],
    ["DATE '2021-03-01' - DATE '2021-02-01'", "28", "integer"],
    ["coalesce(NULL, 1, '2')", "1", "integer"],
    ["greatest(1, NULL, 3)", "3", "integer"],
    ["nvl2(NULL, 'a', 'b')", "b", "character varying"],
    ["round(2.345, 2)", "2.35", "numeric(4,2)"],
    ["trunc(-2.7)", "-2", "numeric(2,0)"],
    ["substring('caterpillar', 0, 6)", "cater", "character varying"],
    ["substring('caterpillar', -2, 6)", "cat", "character varying"],
    ["substring('caterpillar', 6)", "pillar", "character varying"],
    ["split_part('a-b-c', '-', 4)", "", "character varying"],
    ["lpad('7', 3, '0') || upper(trim(' a '))", "007A", "character varying"],
    ["len('한글')", "2", "integer"],
    ["dateadd(month, 1, '2008-04-30')", "2008-05-30 00:00:00", "timestamp without time zone"],
    ["add_months('2008-04-30', 1)", "2008-05-31 00:00:00", "timestamp without time zone"],
    ["datediff(week, '2009-01-01', '2009-12-31')", "52", "bigint"],
    ["datediff(year, '2008-12-31', '2009-01-01')", "1", "bigint"],
    ["date_trunc('week', TIMESTAMP '2022-04-30 04:05:06')", "2022-04-25 00:00:00", "timestamp without time zone"],
    ["date_part(dow, DATE '2022-05-02')", "1", "double precision"],
    ["extract(month FROM DATE '2022-05-02')", "5", "integer"],
    ["to_char(TIMESTAMP '2009-12-31 23:15:59', 'YYYY-MM-DD HH24:MI')", "2009-12-31 23:15", "character varying"],
    ["getdate()", "2024-03-05 10:20:30", "timestamp without time zone"],
  ])("%s", async ([expression, value, type]) => {
    expect(await evaluate("redshift", `SELECT ${expression}`)).toEqual({ rows: [[value]], types: [type] });
  });
});

describe("where Hive gives NULL or wraps around, Redshift fails", () => {
  test.for([
    ["1 / 0", /^runtime: Division by zero/],
    ["1.5 / (2 - 2)", /^runtime: Division by zero/],
    ["2147483647 + 1", /^runtime: .*Overflow/],
    ["CAST('12.7' AS INTEGER)", /^runtime: “12.7” is not a valid integer/],
    ["CAST(1234.5 AS DECIMAL(5,2))", /^runtime: “1234.5” is not a valid numeric\(5,2\)/],
    ["CAST('2021-02-30' AS DATE)", /^runtime: “2021-02-30” is not a valid date/],
    ["CAST('Feb 1, 2021' AS DATE)", /^unsupported: /],
    ["listagg('a')", /^unsupported: /],
  ] as const)("%s", async ([expression, error]) => {
    expect((await evaluate("redshift", `SELECT ${expression}`)).error).toMatch(error);
  });
});

const ROWS = "(SELECT 1 AS n, 1.00 AS d UNION ALL SELECT 2, 2.00 UNION ALL SELECT 5, 2.00) t";

test("an average keeps its argument's scale", async () => {
  expect(await evaluate("redshift", `SELECT avg(n), avg(d), sum(n), sum(d), count(DISTINCT d) FROM ${ROWS}`)).toEqual({
    rows: [["2", "1.66", "8", "5.00", "2"]],
    types: ["bigint", "numeric(38,2)", "bigint", "numeric(38,2)", "bigint"],
  });
});

test("window functions", async () => {
  const { rows } = await evaluate(
    "redshift",
    `SELECT rank() OVER (ORDER BY d), lag(n) OVER (ORDER BY n), ratio_to_report(n) OVER (),
       nth_value(n, 2) OVER (ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
     FROM ${ROWS} ORDER BY n`,
  );
  expect(rows).toEqual([
    ["1", null, "0.125", null],
    ["2", "1", "0.25", "2"],
    ["2", "2", "0.625", "2"],
  ]);
});
