import { expect, test } from "vitest";
import { lab } from "../support/warehouse";

const FILES = {
  "s3://lake/hits/day=1/a": "1|10.50\n2|1.25\n",
  "s3://lake/hits/day=2/deeper/b": "3|7.00\n",
  "s3://lake/hits/day=2/_SUCCESS": "not data\n",
  "s3://lake/big/a": "x".repeat(99).concat("\n").repeat(120_000),
};
const SCHEMA =
  "CREATE EXTERNAL SCHEMA s FROM DATA CATALOG DATABASE 'lake' IAM_ROLE default CREATE EXTERNAL DATABASE IF NOT EXISTS;";
const TABLE = `${SCHEMA} CREATE EXTERNAL TABLE s.hits (id INT, paid DECIMAL(9,2)) PARTITIONED BY (day INT)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' STORED AS TEXTFILE LOCATION 's3://lake/hits/';`;
const add = (day: number) => `ALTER TABLE s.hits ADD PARTITION (day=${day}) LOCATION 's3://lake/hits/day=${day}/';`;

test("only registered partitions are read, with their subfolders and without hidden files", async () => {
  const { run, rows } = await lab(FILES, "redshift");
  const before = await run(`${TABLE} SELECT * FROM s.hits`);
  expect([before.result!.rowCount, before.report!.bill!.dollars.value]).toEqual([0, 0]);
  const { result, report } = await run(`${add(1)} ${add(2)} SELECT id, paid, "$size" FROM s.hits WHERE day = 2`);
  expect(result!.rows).toEqual([["3", "7.00", "7"]]);
  expect(report!.scans[0]).toMatchObject({
    partitions: [{ read: false }, { read: true }],
    bytes: { value: 7, basis: "measured" },
  });
  expect(await rows("SELECT day, sum(id) / 2 AS half, half + 1 FROM s.hits GROUP BY 1 ORDER BY 1")).toEqual([
    ["1", "1", "2"],
    ["2", "1", "2"],
  ]);
});

test("the bill is whole mebibytes, at least ten, at $5 a tebibyte", async () => {
  const { report } = await lab(FILES, "redshift");
  expect((await report(`${TABLE} ${add(1)} SELECT count(*) FROM s.hits`)).bill!.bytes.value).toBe(10 * 2 ** 20);
  const { bill } = await report(
    "CREATE EXTERNAL TABLE s.big (line VARCHAR(200)) STORED AS TEXTFILE LOCATION 's3://lake/big'; SELECT count(*) FROM s.big",
  );
  expect([bill!.bytes.value, bill!.dollars.value]).toEqual([12 * 2 ** 20, (12 * 5) / 2 ** 20]);
});

test("dropping a schema leaves its catalog database, and dropping a table its files", async () => {
  const { rows, paths } = await lab(FILES, "redshift");
  expect(await rows(`${TABLE} ${add(1)} DROP SCHEMA s; ${SCHEMA} SELECT count(*) FROM s.hits`)).toEqual([["2"]]);
  await rows("DROP TABLE s.hits; SELECT 1");
  expect(paths()).toHaveLength(4);
});

test.for([
  ["SELECT * FROM hits", "semantic", /no table/],
  ["SELECT sum(id) OVER (ORDER BY id) FROM s.hits", "semantic", /needs a frame/],
  ["CREATE EXTERNAL SCHEMA x FROM DATA CATALOG DATABASE 'lake' IAM_ROLE 'admin'", "semantic", /arn:aws/],
  ["CREATE EXTERNAL TABLE s.t (a INT) STORED AS TEXTFILE LOCATION '/data'", "semantic", /S3/],
  ["ALTER TABLE s.hits ADD PARTITION (day=1)", "semantic", /LOCATION/],
  ["MSCK REPAIR TABLE s.hits", "syntax", /MSCK/],
  ["COPY t FROM 's3://lake'", "unsupported", /COPY/],
  ["SELECT * FROM svl_s3query_summary", "unsupported", /SVL_S3QUERY_SUMMARY/],
] as const)("%s fails", async ([sql, code, text]) => {
  expect(await (await lab(FILES, "redshift")).error(TABLE + sql)).toMatchObject({
    code,
    text: expect.stringMatching(text),
  });
});
