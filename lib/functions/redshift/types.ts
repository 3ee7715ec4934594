import { semanticError } from "../../types/sql-error";
import {
  DOUBLE,
  isFloating,
  isInteger,
  isNumeric,
  isText,
  sameType,
  STRING,
  TIMESTAMP,
  typeName as catalogName,
  VOID,
  type SqlType,
} from "../../types/sql-type";
import { asDecimal, INTEGER_BITS, widerDecimal } from "../common/decimal";
import { decimalLiteral, integerLiteral } from "../common/literals";
import { isDateLike } from "../common/types";
import { parameter, type Call, type Parameter } from "../define";
import type { Argument, TypedLiteral } from "../definition";
import { parseDecimal } from "../java/big-decimal";

const NAMES: Partial<Record<SqlType["kind"], string>> = {
  void: "unknown",
  int: "integer",
  float: "real",
  double: "double precision",
  string: "character varying",
  binary: "binary varying",
  timestamp: "timestamp without time zone",
  interval_day_time: "interval",
  interval_year_month: "interval",
};

export function typeName(type: SqlType): string {
  if (type.kind === "decimal") return `numeric(${type.precision},${type.scale})`;
  if (type.kind === "char") return `character(${type.length})`;
  if (type.kind === "varchar") return `character varying(${type.length})`;
  return NAMES[type.kind] ?? catalogName(type);
}

export function numberLiteral(text: string): TypedLiteral {
  const written = parseDecimal(text);
  const literal = integerLiteral(text, "int") ?? integerLiteral(text, "bigint") ?? (written && decimalLiteral(written));
  if (literal) return literal;
  if (!Number.isFinite(Number(text))) throw semanticError("function.badNumber", { value: text });
  return { type: DOUBLE, value: text };
}

export function unionType(a: SqlType, b: SqlType): SqlType | undefined {
  if (b.kind === "void" || sameType(a, b)) return a;
  if (a.kind === "void") return b;
  if (isInteger(a) && isInteger(b)) return INTEGER_BITS[a.kind] > INTEGER_BITS[b.kind] ? a : b;
  if (isNumeric(a) && isNumeric(b)) {
    return isFloating(a) || isFloating(b) ? DOUBLE : widerDecimal(asDecimal(a), asDecimal(b));
  }
  if ("length" in a && "length" in b) return { kind: "varchar", length: Math.max(a.length, b.length) };
  if (isText(a) && isText(b)) return STRING;
  return isDateLike(a) && isDateLike(b) ? TIMESTAMP : undefined;
}

/** A quoted literal has no type of its own: it takes one from what it stands beside. */
export const isUntyped = ({ type, literal }: Argument): boolean =>
  type.kind === "string" && typeof literal === "string";

export function typeBeside(argument: Argument, other: SqlType): SqlType {
  if (!isUntyped(argument) || other.kind === "void" || isText(other)) return argument.type;
  const written = other.kind === "decimal" ? parseDecimal(argument.literal!.trim()) : undefined;
  return (written && decimalLiteral(written)?.type) ?? other;
}

export function unify(call: Call, args: Argument[], meet = unionType): SqlType {
  const meetAll = (types: SqlType[]): SqlType =>
    types.reduce((met, type) => {
      const next = meet(met, type);
      if (!next) throw call.mismatch();
      return next;
    }, VOID);
  const typed = meetAll(args.filter((arg) => !isUntyped(arg)).map((arg) => arg.type));
  return meetAll(args.map((arg) => typeBeside(arg, typed)));
}

/** A parameter of one type, which a quoted literal also fits. */
export const typed = (type: SqlType, accepts: (given: SqlType) => boolean): Parameter =>
  parameter((given, argument) => accepts(given) || isUntyped(argument), type);
