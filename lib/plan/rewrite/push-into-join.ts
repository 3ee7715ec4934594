import { isFloating } from "../../types/sql-type";
import { columnsIn, idsOf, isDeterministic, isNotNull, keyOf, substitute, usesOnly, type Expr } from "../expr";
import { keysOf } from "../join-keys";
import { filter, outputOf, type Join, type Plan } from "../plan";
import { knownConditions } from "./known-conditions";

type Push = (plan: Plan, conditions: Expr[]) => Plan;
type Side = "left" | "right";

const NULL_IN_NULL_OUT = new Set(["=", "<>", "<", "<=", ">", ">=", "like", "rlike", "cast", "+", "-", "*", "/"]);

function isNullWithout(expr: Expr, ids: ReadonlySet<number>): boolean {
  if (expr.kind !== "call") return expr.kind === "column" && ids.has(expr.id);
  const args =
    expr.name === "in" || expr.name === "between"
      ? expr.args.slice(0, 1)
      : NULL_IN_NULL_OUT.has(expr.name)
        ? expr.args
        : [];
  return args.some((arg) => isNullWithout(arg, ids));
}

const rejectsPadding = (condition: Expr, ids: ReadonlySet<number>): boolean =>
  isNullWithout(condition.kind === "call" && condition.name === "isnotnull" ? condition.args[0]! : condition, ids);

/** A filter that no NULL-padded row can pass makes that side of an outer join an inner one. */
function narrowKind(join: Join["join"], above: Expr[], ids: Record<Side, Set<number>>): Join["join"] {
  if (join !== "left" && join !== "right" && join !== "full") return join;
  const pads = (side: Side): boolean =>
    join !== side && !above.some((condition) => rejectsPadding(condition, ids[side]));
  return pads("left") ? (pads("right") ? "full" : "right") : pads("right") ? "left" : "inner";
}

/** What the other side's filters, and the equalities themselves, imply for one side's keys. */
function impliedFor(side: Side, join: Join): Expr[] {
  const other = side === "left" ? "right" : "left";
  const keys = keysOf(join).filter((key) => isDeterministic(key.left) && isDeterministic(key.right));
  // 0.0 and -0.0 are equal but do not print alike, so nothing is inferred across floating keys.
  const same = new Map(
    keys.flatMap(({ [other]: from, [side]: to }) =>
      from!.kind === "column" && !isFloating(from!.type) ? [[from!.id, to!]] : [],
    ),
  );
  const ids = new Set(same.keys());
  const copied = knownConditions(join[other]).filter((known) => columnsIn(known).length > 0 && usesOnly(known, ids));
  const already = new Set(knownConditions(join[side]).map(keyOf));
  return [
    ...keys.filter((key) => !key.nullSafe).map((key) => isNotNull(key[side])),
    ...copied.map((known) => substitute(known, same)),
  ].filter((condition) => !already.has(keyOf(condition)));
}

export function pushIntoJoin(original: Join, above: Expr[], push: Push): Plan {
  const ids = { left: idsOf(outputOf(original.left)), right: idsOf(outputOf(original.right)) };
  const kind = narrowKind(original.join, above, ids);
  const neverPadded = { left: kind !== "right" && kind !== "full", right: kind === "inner" || kind === "right" };
  // A side whose unmatched rows are dropped may take the ON conditions too.
  const dropsUnmatched = {
    left: kind === "inner" || kind === "semi" || kind === "right",
    right: kind !== "right" && kind !== "full",
  };

  const pushed: Record<Side, Expr[]> = { left: [], right: [] };
  const keep = (conditions: Expr[], allowed: Record<Side, boolean>): Expr[] =>
    conditions.filter((condition) => {
      const side = (["left", "right"] as const).find(
        (candidate) => allowed[candidate] && usesOnly(condition, ids[candidate]),
      );
      return !(side && isDeterministic(condition) && pushed[side].push(condition));
    });
  const stayAbove = keep(above, neverPadded);
  const conditions = [...keep(original.conditions, dropsUnmatched), ...(kind === "inner" ? stayAbove : [])];

  let join: Join = {
    ...original,
    join: kind,
    conditions,
    left: push(original.left, pushed.left),
    right: push(original.right, pushed.right),
  };
  // NOT IN has to see the NULLs on both sides.
  for (const side of join.mark?.member ? [] : (["left", "right"] as const)) {
    const implied = dropsUnmatched[side] ? impliedFor(side, join) : [];
    if (implied.length > 0) join = { ...join, [side]: push(join[side], implied) };
  }
  return kind === "inner" ? join : filter(join, stayAbove);
}
