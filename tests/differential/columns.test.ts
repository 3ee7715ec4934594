import { join } from "node:path";
import { expect, test } from "vitest";
import { readCases } from "../../hive/cases";
import { recorded, sameAnswer } from "../../hive/compare/answers";
import { grammars } from "../../lib/sql/grammar";
import { tokenize } from "../../lib/sql/lexer";
import { Warehouse } from "../../lib/warehouse/warehouse";
import { testDatabase } from "../support/database";

/** The literals of a statement, with the keyword of a DATE or TIMESTAMP one. */
function literalsIn(sql: string) {
  return tokenize(sql, grammars.hive).flatMap((token, index, tokens) => {
    if (token.kind !== "number" && token.kind !== "string" && token.key !== "TRUE" && token.key !== "FALSE") return [];
    const { start } = ["DATE", "TIMESTAMP"].includes(tokens[index - 1]!.key) ? tokens[index - 1]! : token;
    return [{ start, end: token.end, text: sql.slice(start, token.end) }];
  });
}

const cases = readCases(join(import.meta.dirname, "../fixtures/hive/hive-expressions.jsonl"));

test.for(cases.map((entry) => [entry.name, entry.steps] as const))(
  "%s: the same values over columns as over constants",
  async ([, steps], { onTestFinished }) => {
    const warehouse = Warehouse.create(await testDatabase(), { dialect: "hive" });
    onTestFinished(() => warehouse.dispose());
    const ask = async (sql: string) => recorded((await warehouse.run(sql))[0]!);
    let [literals, moved] = [0, 0];

    for (const step of steps) {
      const overConstants = await ask(step.sql);
      const all = literalsIn(step.sql);
      if (!overConstants.rows || all.length === 0) continue;
      const query = (chosen: typeof all) =>
        chosen.reduceRight(
          (sql, each) => `${sql.slice(0, each.start)}(c${each.start})${sql.slice(each.end)}`,
          step.sql,
        );
      const columns = (chosen: typeof all) => `SELECT ${chosen.map(({ text, start }) => `${text} AS c${start}`)}`;
      const over = (chosen: typeof all) => `${query(chosen)} FROM (${columns(chosen)}) t`;

      // A literal stays where a constant is required, or where it decides the type, as the places of round() do.
      const canMove = async (chosen: typeof all) =>
        (await warehouse.check(over(chosen))).length === 0 &&
        String((await ask(`${over(chosen)} LIMIT 0`)).types ?? overConstants.types) === String(overConstants.types);
      const chosen = (await canMove(all)) ? all : [];
      for (const each of chosen === all ? [] : all) if (await canMove([...chosen, each])) chosen.push(each);
      literals += all.length;
      moved += chosen.length;
      if (chosen.length === 0) continue;

      await warehouse.run(`DROP TABLE IF EXISTS t; CREATE TABLE t STORED AS ORC AS ${columns(chosen)}`);
      const overColumns = await ask(`${query(chosen)} FROM t`);
      expect.soft(overColumns, `${step.sql}\n${query(chosen)}`).toEqual(overConstants);
      expect.soft(sameAnswer({ ...step, types: overColumns.types }, overColumns), step.sql).toBe(true);
    }
    expect(moved).toBeGreaterThan(literals / 3);
  },
);
