import { choose, Terms, type Term } from "./expressions";
import type { Random } from "./random";
import { COLUMNS } from "./tables";
import { UNIONS, type Family } from "./templates";

/** What follows FROM. */
export interface Source {
  sql: string;
  columns: Term[];
  /** Columns that together tell its rows apart, if it has any. */
  key?: Term[];
}

export const listOf = (terms: Term[]): string => terms.map((term) => term.sql).join(", ");
export const selectList = (terms: Term[]): string => terms.map((term, index) => `${term.sql} AS c${index}`).join(", ");
export const isScalar = ({ family }: Term): boolean => UNIONS.scalar!.includes(family);

const JOINS = ["JOIN", "JOIN", "LEFT JOIN", "LEFT OUTER JOIN", "RIGHT JOIN", "FULL JOIN", "LEFT SEMI JOIN"];

/** Pairs of columns that have values in common. */
const MATCHING = [
  "k k",
  "k k",
  "k id",
  "id k",
  "g g",
  "g g",
  "ti i",
  "k bi",
  "de dw",
  "k de",
  "dt dt",
  "s vc",
  "g ch",
  "k d",
  "b b",
];

/** Makes the relations of one query, each under an alias of its own. */
export class Sources {
  private aliases = 0;

  constructor(private readonly random: Random) {}

  alias(): string {
    return `t${++this.aliases}`;
  }

  terms({ columns }: Pick<Source, "columns">): Terms {
    return new Terms(this.random, columns);
  }

  where(source: Source, percent: number): string {
    return this.random.chance(percent) ? ` WHERE ${this.terms(source).varying("boolean", 2).sql}` : "";
  }

  table(name = this.random.chance(4) ? "e" : this.random.pick(["a", "a", "b", "b", "p"])): Source {
    const alias = this.alias();
    const column = (field: string, family: Family): Term => ({ sql: `${alias}.${field}`, family });
    const id = column("id", "small");
    const partition = name === "p" ? [column("part", "string"), column("yr", "int")] : [];
    const columns = [id, ...COLUMNS.map((each) => column(each.name, each.family)), ...partition, ...partition];
    return { sql: `${name} ${alias}`, columns, key: [id] };
  }

  /** A table, or a subquery with the same columns. */
  filteredTable(): Source {
    const outer = this.table();
    if (this.random.chance(75)) return outer;
    const [name, alias] = outer.sql.split(" ");
    const inner = this.table(name);
    const rest = this.random.chance(25) ? " ORDER BY id DESC LIMIT 6" : "";
    return { ...outer, sql: `(SELECT * FROM ${inner.sql}${this.where(inner, 80)}${rest}) ${alias}` };
  }

  /** An equality between columns of the two that some rows meet. */
  match(left: Source, right: Source, operator = "="): string {
    const [a, b] = this.random.pick(MATCHING).split(" ");
    const named = (source: Source, name?: string): string =>
      this.random.pick(source.columns.filter(({ sql }) => sql.endsWith(`.${name}`))).sql;
    return `${named(left, a)} ${operator} ${named(right, b)}`;
  }

  join(left = this.filteredTable()): Source {
    const { random } = this;
    const right = this.filteredTable();
    const both = { columns: [...left.columns, ...right.columns], key: [...left.key!, ...right.key!] };
    if (random.chance(6)) return { ...both, sql: `${left.sql} CROSS JOIN ${right.sql}` };
    const kind = random.pick(JOINS);
    const filters = kind.includes("SEMI");
    const conditions = [this.match(left, right, filters ? "=" : random.pick(["=", "=", "=", "=", "=", "<=>", "<"]))];
    if (random.chance(45)) conditions.push(this.terms(random.pick([left, right, both])).varying("boolean", 1).sql);
    const on = conditions.join(!filters && random.chance(12) ? " OR " : " AND ");
    return { ...(filters ? left : both), sql: `${left.sql} ${kind} ${right.sql} ON ${on}` };
  }

  lateralView(input = this.table()): Source {
    const alias = this.alias();
    const terms = this.terms(input);
    const [call, ...families] = this.random.pick<[string, ...Family[]]>([
      ["explode($ints)", "int"],
      ["explode($strings)", "string"],
      ["explode(split($string, '[, ]'))", "string"],
      ["posexplode($strings)", "small", "string"],
      ["explode($map)", "string", "int"],
      // Hive's planner fails on an inline of anything but struct(…) calls.
      ["inline(array(struct($small + 1, 'x'), struct($small + 2, 'y')))", "int", "string"],
      // A bare column beside a computed value makes Hive's stack fail.
      ["stack(2, 'x', $small + 1, 'y', $small + 2)", "string", "int"],
      ["json_tuple($json, 'a', 'b')", "string", "string"],
      ["parse_url_tuple($url, 'HOST', 'QUERY:x')", "string", "string"],
    ]);
    const names = families.map((_, index) => `${alias}_${index}`);
    const added = families.map((family, index): Term => ({ sql: names[index]!, family }));
    const view = `${choose(this.random, "LATERAL VIEW{| OUTER}")} ${terms.fill(call, "struct", 1).sql} ${alias}`;
    // The new columns are listed several times so that they are often chosen.
    return {
      sql: `${input.sql} ${view} AS ${names.join(", ")}`,
      columns: [...input.columns, ...added, ...added, ...added],
    };
  }

  any(): Source {
    const { random } = this;
    return random.chance(65) ? this.filteredTable() : random.chance(70) ? this.join() : this.lateralView();
  }
}
