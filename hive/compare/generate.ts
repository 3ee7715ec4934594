import { Terms, type Term } from "./expressions";
import { Random } from "./random";
import { Shapes } from "./shapes";
import { Sources } from "./sources";
import { LITERALS, UNIONS } from "./templates";

export interface Query {
  shape: string;
  sql: string;
  /** Whether the order of the rows is part of the answer. */
  ordered?: boolean;
  /** Smaller queries that between them cover this one. */
  items?: Query[];
  /** Queries for the expressions inside this one's, to find where a difference starts. */
  inner?: Query[];
}

const JOB_SHAPES = [
  ...([
    "join",
    "join",
    "join",
    "aggregate",
    "aggregate",
    "window",
    "window",
    "subquery",
    "subquery",
    "subquery",
  ] as const),
  ...(["nested", "nested", "setOperation", "groupingSets", "distinct", "lateralView"] as const),
];

const FAMILIES = [...Object.keys(LITERALS), ...UNIONS.scalar!, "string", "string", "boolean", "boolean", "boolean"];

/** HiveServer2 does not say what a complex type holds, so the query asks. */
const shown = ({ sql, family }: Term): string =>
  ["ints", "strings", "map", "struct"].includes(family) ? `${sql}, typeof(${sql})` : sql;

/** Expressions over a table's columns or over constants. Hive answers these without a job. */
function expressions(random: Random): Query {
  const source = random.chance(85) ? new Sources(random).table(random.pick(["a", "a", "b", "p"])) : undefined;
  const terms = new Terms(random, source?.columns ?? [], true);
  const shape = source ? "columns" : "constants";
  const over = (items: Term[], where = ""): Query => ({
    shape,
    sql: source
      ? `SELECT id, ${items.map(shown).join(", ")} FROM ${source.sql}${where}`
      : `SELECT ${items.map(shown).join(", ")}`,
  });
  const alone = (term: Term, where = ""): Query => ({
    ...over([term], where),
    inner: term.parts?.map((part) => alone(part)),
  });
  if (source && random.chance(20)) {
    const test = terms.varying("boolean", 1 + random.below(3));
    return { ...over([terms.varying("scalar", 0)], ` WHERE ${test.sql}`), shape: "filter", inner: [alone(test)] };
  }
  const items = random.some(2, 4, () => terms.varying(random.pick(FAMILIES), 1 + random.below(3)));
  return { ...over(items), items: items.map((item) => alone(item)) };
}

function job(random: Random): Query {
  const shapes = new Shapes(random);
  const shape = random.pick(JOB_SHAPES);
  const { sql, families } = shapes[shape]();
  if (random.chance(75) || families.includes("inexact")) return { shape, sql };
  // Ordered by every column, rows can only tie with their equals.
  const keys = random.shuffle(families.map((_, index) => `c${index}${shapes.direction()}`));
  const limit = random.chance(70) ? ` LIMIT ${random.pick(["1", "3", "5", "2, 4"])}` : "";
  return { shape, sql: `${sql} ORDER BY ${keys.join(", ")}${limit}`, ordered: true };
}

/** A seed's query number `index`. `jobPercent` of them join, group, sort or the like. */
export function generate(seed: number, index: number, jobPercent: number): Query {
  const random = new Random(`${seed}/${index}`);
  return random.chance(jobPercent) ? job(random) : expressions(random);
}
