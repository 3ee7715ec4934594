import { columnsIn, idsOf, usesOnly, type Expr } from "./expr";
import { outputOf, type Join } from "./plan";

export interface JoinKey {
  left: Expr;
  right: Expr;
  /** Whether NULL matches NULL. */
  nullSafe: boolean;
}

/** `condition` as an equality between something of each side, if it is one. */
export function asKey(condition: Expr, left: ReadonlySet<number>, right: ReadonlySet<number>): JoinKey | undefined {
  if (condition.kind !== "call" || (condition.name !== "=" && condition.name !== "<=>")) return undefined;
  const from = (ids: ReadonlySet<number>): Expr | undefined =>
    condition.args.find((arg) => columnsIn(arg).length > 0 && usesOnly(arg, ids));
  const key = { left: from(left), right: from(right) };
  return key.left && key.right ? { left: key.left, right: key.right, nullSafe: condition.name === "<=>" } : undefined;
}

export function keysOf(join: Join): JoinKey[] {
  const [left, right] = [idsOf(outputOf(join.left)), idsOf(outputOf(join.right))];
  const keys = join.conditions.flatMap((condition) => asKey(condition, left, right) ?? []);
  const member = join.mark?.member;
  return member ? [{ left: member[0], right: member[1], nullSafe: false }, ...keys] : keys;
}
