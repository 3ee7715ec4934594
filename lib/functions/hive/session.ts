import { DATE, DOUBLE, STRING, TIMESTAMP, typeName } from "../../types/sql-type";
import { anything, optional, scalar } from "../define";
import { quote } from "../duck-sql";
import { host, queryState } from "../host";
import { javaRandom } from "../java/random";
import { bigint } from "./parameters";

// Each call in a query has a sequence of its own.
const nextDouble = host("rand", "DOUBLE", (site: string, seed: string) => {
  if (!queryState.has(site)) queryState.set(site, javaRandom(BigInt(seed)));
  return queryState.get(site)!();
});

let seededCalls = 0;

export const sessionFunctions = [
  scalar({
    signature: "rand([seed])",
    help: "A random number from 0 up to 1, new for each row.",
    takes: [optional(bigint)],
    nondeterministic: true,
    resolve() {
      const site = quote(`rand ${++seededCalls}`);
      // The unused random() stops DuckDB from folding the call into a constant.
      const seeded = (seed: string): string => nextDouble(site, `CAST(coalesce(${seed}, 0) AS VARCHAR)`, "random()");
      return { returns: DOUBLE, sql: (seed) => (seed ? seeded(seed) : "random()") };
    },
  }),
  scalar({
    signature: "uuid()",
    help: "A random UUID.",
    takes: [],
    nondeterministic: true,
    returns: STRING,
    sql: () =>
      String.raw`regexp_replace(md5(CAST(random() AS VARCHAR)), '(.{8})(.{4}).(.{3}).(.{3})(.{12})', '\1-\2-4\3-a\4-\5')`,
  }),
  scalar({
    signature: "current_date()",
    help: "The date on which the statement began.",
    takes: [],
    resolve: ({ now }) => ({ returns: DATE, sql: () => `CAST(epoch_ms(${now}) AS DATE)` }),
  }),
  scalar({
    signature: "current_timestamp()",
    help: "The time at which the statement began.",
    takes: [],
    resolve: ({ now }) => ({ returns: TIMESTAMP, sql: () => `epoch_ms(${now})` }),
  }),
  scalar({
    signature: "current_database()",
    synonyms: ["current_schema"],
    help: "The name of the database in use.",
    takes: [],
    resolve: ({ database }) => ({ returns: STRING, sql: () => quote(database) }),
  }),
  scalar({
    signature: "typeof(x)",
    help: "The name of x’s type.",
    takes: [anything],
    resolve: (_, { type }) => ({ returns: STRING, sql: () => quote(typeName(type)) }),
  }),
];
