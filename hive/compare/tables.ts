import { range } from "../../lib/types/collections";
import { Random } from "./random";
import type { Family } from "./templates";

export const DATA_FOLDER = "/data";

interface Column {
  name: string;
  type: string;
  family: Family;
  /** As a text file holds them. */
  values: string[];
}

const column = (name: string, type: string, family: Family, values: string): Column => ({
  name,
  type,
  family,
  values: values.split("|"),
});

/** Every table has these after its unique `id`. `k` and `g` repeat often, to make groups and matches. */
export const COLUMNS = [
  column("k", "INT", "small", "0|1|1|2|2|3|5|-1"),
  column("g", "STRING", "string", "a|a|b|b|A||서울"),
  column("ti", "TINYINT", "int", "0|1|-1|2|7|100|127|-128"),
  column("si", "SMALLINT", "int", "0|1|2|-3|255|1000|32767|-32768"),
  column("i", "INT", "int", "0|1|2|-7|10|42|65536|1000000|2147483647|-2147483648"),
  column("bi", "BIGINT", "bigint", "0|1|2|-5|42|3000000000|9007199254740993|9223372036854775807|-9223372036854775808"),
  column("f", "FLOAT", "double", "0|1|0.1|-2.5|3.75|100|16777216"),
  column("d", "DOUBLE", "double", "0|1|2|0.1|0.5|-1.5|2.5|1234.5678|1.0E-4|1.0E7|-3.0E9"),
  column("de", "DECIMAL(10,2)", "decimal", "0|1|2|0.05|1.5|-2.5|10.10|123.45|-0.99|99999999.99"),
  column("dw", "DECIMAL(24,6)", "decimal", "0|1|0.000001|-1.5|3.141593|2.5|1000|123456789012345678.654321"),
  column(
    "s",
    "STRING",
    "string",
    "| |a|abc|Hello World| pad |a,b,,c|서울 특별시|한글abc|50%_off|it's|Ünï|k1:v1,k2:v2|NULL",
  ),
  column("ns", "STRING", "numeral", "0|1|01|2|-7|1.5|2.50| 3|1e2|3000000000|12abc|abc|"),
  column("ds", "STRING", "dateText", "2024-02-29|2023-12-31|2024-03-05 10:20:30|1999-01-01 00:00:00.5|2024-3-5|soon|"),
  column("vc", "VARCHAR(8)", "string", "|a|abc|abc |Hello|부산|12345678"),
  column("ch", "CHAR(4)", "string", "a|b|abc|abcd| a|서울"),
  column("b", "BOOLEAN", "boolean", "true|false"),
  column(
    "dt",
    "DATE",
    "date",
    "1970-01-01|1969-12-31|2000-02-29|2023-01-31|2023-12-31|2024-02-29|2024-03-05|2024-12-30",
  ),
  column(
    "ts",
    "TIMESTAMP",
    "timestamp",
    "1970-01-01 00:00:00|1969-12-31 23:59:59.5|2023-12-31 23:59:59.999|2024-02-29 00:00:00|2024-03-05 10:20:30|2024-03-10 02:30:00.123456",
  ),
  column("ai", "ARRAY<INT>", "ints", "|1|1;2;3|3;1;2;1|5;\\N;-1|0;0"),
  column("sa", "ARRAY<STRING>", "strings", "|a|a;b|b;a;b|서울;;x|a;\\N"),
  column("m", "MAP<STRING,INT>", "map", "|a=1|a=1;b=2|b=\\N;서울=3"),
  column("st", "STRUCT<n:INT,w:STRING>", "struct", "1;a|2;|\\N;서울|-3;\\N"),
  column(
    "js",
    "STRING",
    "json",
    '{"a":1,"b":{"c":"x"}}|{"a":[1,2,{"c":null}],"b":"서울"}|{"a":1.50,"b":true}|[1]|{oops|',
  ),
  column("url", "STRING", "url", "http://a.example/p/q?x=1&y=2#top|https://me@b.example:8080|a.example/p|"),
];

/** The rows in each folder. `p` is partitioned by `part` and `yr`, and `e` is empty. */
const FOLDERS = { a: 16, b: 9, "p/part=a/yr=2023": 4, "p/part=a/yr=2024": 3, "p/part=b/yr=2024": 5, e: 0 };

/** Files by their path. About one value in seven is NULL. */
export function tableFiles(seed: number, root: string): Record<string, string> {
  const random = new Random(`${seed}/tables`);
  const ids = new Map<string, number>();
  const line = (table: string): string => {
    ids.set(table, (ids.get(table) ?? 0) + 1);
    const fields = COLUMNS.map(({ values }) => (random.chance(14) ? "\\N" : random.pick(values)));
    return `${[ids.get(table), ...fields].join("\t")}\n`;
  };
  return Object.fromEntries(
    Object.entries(FOLDERS).map(([folder, rows]) => [
      `${root}/${folder}/rows`,
      range(rows)
        .map(() => line(folder[0]!))
        .join(""),
    ]),
  );
}

export function tableStatements(folder: string): string[] {
  const columns = COLUMNS.map(({ name, type }) => `${name} ${type}`).join(", ");
  const create = (table: string, partitioning = ""): string =>
    `CREATE EXTERNAL TABLE ${table} (id INT, ${columns}) ${partitioning} ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t'
     COLLECTION ITEMS TERMINATED BY '\\073' MAP KEYS TERMINATED BY '=' LOCATION '${folder}/${table}'`;
  return [
    create("a"),
    create("b"),
    create("e"),
    create("p", "PARTITIONED BY (part STRING, yr INT)"),
    "MSCK REPAIR TABLE p",
  ];
}
