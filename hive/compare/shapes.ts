import { choose, type Term } from "./expressions";
import type { Random } from "./random";
import { isScalar, listOf, selectList, Sources, type Source } from "./sources";
import type { Family } from "./templates";

/** A query whose columns are named `c0`, `c1` and so on. */
export interface Select {
  sql: string;
  families: Family[];
}

type Aggregate = [template: string, family: Family];

// Sums of doubles depend on the order of the rows, so they are `inexact`, and only of values that cannot cancel out.
const WINDOWABLE: Aggregate[] = [
  ["count(*)", "bigint"],
  ["count($scalar)", "bigint"],
  ["sum({$small|$int|$bigint})", "bigint"],
  ["{sum|avg}($decimal)", "decimal"],
  ["avg({$small|$int})", "inexact"],
  ["{sum|avg}(abs($double))", "inexact"],
  ...(["int", "decimal", "string", "date", "double"] as const).map((family): Aggregate => ["{min|max}($T)", family]),
];

// As a frame slides Hive subtracts the rows that leave it, which loses a double's digits. Its avg of no values is NaN.
const SLIDING = WINDOWABLE.filter(([template]) => !template.includes("avg")).concat([["sum($decimal)", "decimal"]]);

const AGGREGATES: Aggregate[] = [
  ...WINDOWABLE,
  ["count(DISTINCT $scalar{||, $small})", "bigint"],
  ["sum(DISTINCT $int)", "bigint"],
  ["{sum|avg}(DISTINCT $decimal)", "decimal"],
  ["{min|max}($T)", "timestamp"],
  ["{min|max}($T)", "boolean"],
  ["size({collect_list|collect_set}($scalar))", "small"],
  ["concat_ws('/', sort_array({collect_list|collect_set}(CAST($string AS STRING))))", "string"],
  ["round({var_pop|var_samp|stddev_pop|stddev_samp}($small), 6)", "inexact"],
  ["round({covar_pop|covar_samp|corr}($small, $small) + 2, 6)", "inexact"],
  ["percentile($small, {0.5|0.25})", "inexact"],
];

const COMPARED = ["small", "small", "string", "decimal", "date", "int"] as const;

/** The kinds of query that Hive answers with a job. Each has exactly one right answer, apart from row order. */
export class Shapes {
  private readonly sources: Sources;

  constructor(private readonly random: Random) {
    this.sources = new Sources(random);
  }

  join(): Select {
    const { random, sources } = this;
    const source = random.chance(25) ? sources.join(sources.join()) : sources.join();
    return this.select([...source.key!, ...this.items(source)], `${source.sql}${sources.where(source, 45)}`);
  }

  lateralView(): Select {
    const { random, sources } = this;
    const source = random.chance(25) ? sources.lateralView(sources.lateralView()) : sources.lateralView();
    const items = [source.columns[0]!, source.columns.at(-1)!, ...this.items(source)];
    return this.select(items, `${source.sql}${sources.where(source, 40)}`);
  }

  distinct(): Select {
    const source = this.sources.any();
    return this.select(this.keys(source, 1), `${source.sql}${this.sources.where(source, 40)}`, "DISTINCT ");
  }

  aggregate(): Select {
    const { random, sources } = this;
    const source = sources.any();
    const keys = this.keys(source, 0);
    const calls = random.some(1, 4, () => this.call(source, AGGREGATES));
    const tested = sources.terms({ columns: [...keys, ...calls, { sql: "count(*)", family: "small" }] });
    const groupBy = keys.length > 0 ? ` GROUP BY ${listOf(keys)}` : "";
    // Over a LATERAL VIEW OUTER, Hive falls back on an older planner whose HAVING needs keys.
    const mayFilter = keys.length > 0 || !source.sql.includes("VIEW OUTER");
    const having = mayFilter && random.chance(35) ? ` HAVING ${tested.varying("boolean", 1).sql}` : "";
    return this.select([...keys, ...calls], `${source.sql}${sources.where(source, 35)}${groupBy}${having}`);
  }

  groupingSets(): Select {
    const { random, sources } = this;
    const source = sources.filteredTable();
    const keys = random
      .shuffle(source.columns.filter(({ sql }) => /\.(k|g|b|dt|de)$/.test(sql)))
      .slice(0, 2 + random.below(2));
    const all = listOf(keys);
    const sets = new Set([all, ...random.some(1, 3, () => listOf(keys.filter(() => random.chance(45))))]);
    const groupBy = random.pick([
      choose(random, `${all} WITH {ROLLUP|CUBE}`),
      choose(random, `{ROLLUP|CUBE} (${all})`),
      `${all} GROUPING SETS (${[...sets].map((set) => `(${set})`).join(", ")})`,
    ]);
    const bits: Term = {
      sql: random.pick(["GROUPING__ID", `grouping(${keys[0]!.sql})`, `grouping(${all})`]),
      family: "bigint",
    };
    const calls = random.some(1, 2, () => this.call(source, WINDOWABLE));
    const having = random.chance(25) ? ` HAVING ${sources.terms({ columns: keys }).varying("boolean", 1).sql}` : "";
    return this.select(
      [...keys, bits, ...calls],
      `${source.sql}${sources.where(source, 30)} GROUP BY ${groupBy}${having}`,
    );
  }

  window(): Select {
    const source = this.random.chance(85) ? this.sources.filteredTable() : this.sources.join();
    const calls = this.random.some(1, 3, () => this.windowCall(source));
    return this.select([...source.key!, ...calls], `${source.sql}${this.sources.where(source, 25)}`);
  }

  setOperation(): Select {
    const { random, sources } = this;
    const families = random.some(1, 2, () => random.pick(COMPARED));
    const side = (): string => {
      const source = sources.table();
      const items = families.map((family) => sources.terms(source).varying(family, random.below(2)));
      return this.select(items, `${source.sql}${sources.where(source, 30)}`).sql;
    };
    const rest = random.some(1, 2, () => `${choose(random, "{UNION|UNION|INTERSECT|EXCEPT}{| ALL}")} ${side()}`);
    return { sql: [side(), ...rest].join(" "), families };
  }

  subquery(): Select {
    const { random, sources } = this;
    const [outer, inner] = [sources.table(), sources.table()];
    const family = random.pick(COMPARED);
    const [value, member] = [outer, inner].map((side) => sources.terms(side).varying(family, random.below(2)).sql);
    const operator = random.chance(85) ? "=" : "<";
    const correlation = random.chance(60) ? [sources.match(inner, outer, operator)] : [];
    const conditions = [...correlation, ...random.some(0, 1, () => sources.terms(inner).varying("boolean", 1).sql)];
    const from = `FROM ${inner.sql}${conditions.length > 0 ? ` WHERE ${conditions.join(" AND ")}` : ""}`;
    const [not, compare] = [random.pick(["", "NOT "]), random.pick(["<", "<=", ">", ">="])];
    const extreme = `(SELECT ${random.pick(["min", "max"])}(${member}) ${from})`;
    // Correlated by an inequality, Hive's NOT IN keeps rows that have a match.
    const membership = `${value} ${operator === "=" ? not : ""}IN (SELECT ${member} ${from})`;
    const test = random.pick([
      membership,
      membership,
      `${not}EXISTS (SELECT 1 ${from})`,
      `${value} ${compare} ${extreme}`,
      `(SELECT count(*) ${from}) ${compare} ${random.below(3)}`,
      `${value} ${compare} ${random.pick(["ALL", "ANY"])} (SELECT ${member} ${from})`,
    ]);
    // Correlated by an inequality, an EXISTS that is selected or joined by OR repeats the row for each match.
    if (operator === "=" && random.chance(30)) {
      // Hive's planner fails on a correlated DECIMAL or CHAR that is selected as it is.
      const plain = correlation.length === 0 || (family !== "decimal" && family !== "string");
      const item: Term =
        plain && random.chance(50) ? { sql: extreme, family } : { sql: `(${test})`, family: "boolean" };
      return this.select([...outer.key!, item], outer.sql);
    }
    const more = random.chance(35)
      ? ` ${operator === "=" ? random.pick(["AND", "OR"]) : "AND"} ${sources.terms(outer).varying("boolean", 1).sql}`
      : "";
    return this.select([...outer.key!, ...this.items(outer)], `${outer.sql} WHERE ${test}${more}`);
  }

  /** A filter, a grouping or a self-join over another query, which is written in FROM or in WITH. */
  nested(): Select {
    const { random, sources } = this;
    const inner =
      this[random.pick(["aggregate", "window", "setOperation", "join", "groupingSets", "distinct"] as const)]();
    const common = random.chance(50);
    const use = (): Source => {
      const alias = sources.alias();
      const columns = inner.families.map((family, index): Term => ({ sql: `${alias}.c${index}`, family }));
      return { sql: `${common ? "w" : `(${inner.sql})`} ${alias}`, columns };
    };
    const source = use();
    const key = source.columns.find(isScalar);
    const count: Term = { sql: "count(*)", family: "bigint" };
    let outer = this.select(source.columns, `${source.sql}${sources.where(source, 100)}`);
    if (key && random.chance(25)) outer = this.select([key, count], `${source.sql} GROUP BY ${key.sql}`);
    else if (key && common && random.chance(40)) {
      const other = use();
      const on = `${key.sql} = ${other.columns.find(isScalar)!.sql}`;
      outer = this.select(
        [key, other.columns.at(-1)!],
        `${source.sql} ${choose(random, "{|LEFT }JOIN")} ${other.sql} ON ${on}`,
      );
    }
    return common ? { ...outer, sql: `WITH w AS (${inner.sql}) ${outer.sql}` } : outer;
  }

  direction(): string {
    return choose(this.random, "{|| DESC}{|| NULLS FIRST| NULLS LAST}");
  }

  private select(items: Term[], from: string, quantifier = ""): Select {
    return { sql: `SELECT ${quantifier}${selectList(items)} FROM ${from}`, families: items.map((item) => item.family) };
  }

  private items(source: Source): Term[] {
    return this.random.some(1, 3, () => this.sources.terms(source).varying("scalar", this.random.below(3)));
  }

  private keys(source: Source, least: number): Term[] {
    const { random } = this;
    const key = (): Term => this.sources.terms(source).varying(random.pick([...COMPARED, "scalar"]), random.below(2));
    return random.some(least, 2, key);
  }

  private call(source: Source, templates: Aggregate[]): Term {
    const [template, family] = this.random.pick(templates);
    return this.sources.terms(source).fill(template, family, 1 + this.random.below(2));
  }

  /** Whatever counts rows is ordered by the source's key as well, so that ties cannot change it. */
  private windowCall(source: Source): Term {
    const { random } = this;
    const terms = this.sources.terms(source);
    const partition = random.chance(65)
      ? `PARTITION BY ${terms.varying(random.pick(["small", "boolean", "string"]), 0).sql} `
      : "";
    const orderBy = (family: string): string => `ORDER BY ${terms.varying(family, 0).sql}${this.direction()}`;
    // Given one key twice, Hive takes the direction of the second.
    const others = this.sources.terms({ columns: source.columns.filter((column) => !source.key!.includes(column)) });
    const total = `ORDER BY ${others.varying("scalar", 0).sql}${this.direction()}, ${listOf(source.key!)}`;
    const frame = (unit: string): string =>
      choose(
        random,
        `${unit} BETWEEN {UNBOUNDED PRECEDING|2 PRECEDING|1 PRECEDING|CURRENT ROW} AND {CURRENT ROW|1 FOLLOWING|UNBOUNDED FOLLOWING}`,
      );
    const rows = random.chance(80)
      ? frame("ROWS")
      : choose(random, "ROWS BETWEEN {3 PRECEDING AND 1 PRECEDING|1 FOLLOWING AND 2 FOLLOWING}");
    const family = random.pick(COMPARED);
    const measured = random.pick(["small", "small", "date"] as const);
    const [templates, order] = random.pick<[Aggregate[], string]>([
      [WINDOWABLE, ""],
      [WINDOWABLE, orderBy("scalar")],
      [SLIDING, `${total} ${rows}`],
      [[["avg(coalesce($small, 0))", "inexact"]], `${total} ${frame("ROWS")}`],
      // Hive takes a distance from a NULL key to reach rows that depend on the direction of the sort,
      // and drops the fraction of a distance between decimals.
      [WINDOWABLE, `ORDER BY ${terms.fill("coalesce($T, $T!)", measured, 1).sql}${this.direction()} ${frame("RANGE")}`],
      [
        [
          ["{rank|dense_rank}()", "small"],
          ["{percent_rank|cume_dist}()", "inexact"],
        ],
        orderBy("scalar"),
      ],
      [
        [
          ["{row_number()|ntile(3)}", "small"],
          ["{lag|lead}($T{|, 2})", family],
          ["{lag|lead}($small, 1, -1)", "small"],
        ],
        total,
      ],
      [[["{first_value|last_value}($T{|, true})", family]], `${total} ${rows}`],
    ]);
    const call = this.call(source, templates);
    return { sql: `${call.sql} OVER (${`${partition}${order}`.trim()})`, family: call.family };
  }
}
