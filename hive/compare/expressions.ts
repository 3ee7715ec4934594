import type { Random } from "./random";
import { COMMON, CONDITIONALS, LITERALS, OTHERS, UNIONS, type Family } from "./templates";

export interface Term {
  sql: string;
  family: Family;
  /** The expressions directly inside it. */
  parts?: Term[];
}

/** Makes typed expressions over some columns. */
export class Terms {
  /** Without `everything` only the common templates are used. */
  constructor(
    private readonly random: Random,
    readonly columns: Term[],
    private readonly everything = false,
  ) {}

  /** `wanted` is a family or a union of them. */
  make(wanted: string, depth: number): Term {
    const { random } = this;
    const family = this.familyOf(wanted);
    const templates = [...(COMMON[family] ?? []), ...((this.everything && OTHERS[family]) || [])];
    if (depth <= 0 || templates.length === 0) return this.leaf(family);
    const conditional = UNIONS.scalar!.includes(family) && random.chance(15);
    return this.fill(random.pick(conditional ? CONDITIONALS : templates), family, depth);
  }

  /** An expression that is not a constant, if the columns allow one. */
  varying(wanted: string, depth: number): Term {
    const varies = (term: Term): boolean => this.columns.includes(term) || (term.parts ?? []).some(varies);
    for (let tries = 0; ; tries++) {
      const term = this.make(wanted, depth);
      if (varies(term) || tries === 20) return term;
    }
  }

  fill(template: string, family: Family, depth: number): Term {
    const chosen = { T: family, U: this.familyOf("scalar") } as Record<string, Family>;
    const parts: Term[] = [];
    const sql = choose(this.random, template).replace(/\$([a-zA-Z]+)(!?)/g, (_, slot: string, known: string) => {
      if (known)
        return this.random.pick(
          LITERALS[this.familyOf(chosen[slot] ?? slot)]!.filter((text) => !text.includes("NULL")),
        );
      parts.push(this.make(chosen[slot] ?? slot, depth - 1 - this.random.below(2)));
      return parts.at(-1)!.sql;
    });
    return { sql, family, parts };
  }

  private familyOf(wanted: string): Family {
    return UNIONS[wanted] ? this.random.pick(UNIONS[wanted]) : (wanted as Family);
  }

  private leaf(family: Family): Term {
    const columns = this.columns.filter((column) => column.family === family);
    if (columns.length > 0 && this.random.chance(75)) return this.random.pick(columns);
    return { sql: this.random.pick(LITERALS[family]!), family };
  }
}

/** Settles each `{a|b}` in a template. */
export const choose = (random: Random, template: string): string =>
  template.replace(/\{([^{}]*)\}/g, (_, options: string) => random.pick(options.split("|")));
