import {
  arrayOf,
  decimal,
  DOUBLE,
  isComplex,
  isInteger,
  isNumeric,
  isText,
  sameType,
  STRING,
  TIMESTAMP,
  VOID,
  type DecimalType,
  type SqlType,
} from "../../types/sql-type";
import { asDecimal, widerDecimal } from "../common/decimal";
import { isDateLike } from "../common/types";
import type { Call } from "../define";
import type { Argument } from "../definition";

// The rules of FunctionRegistry and TypeInfoUtils.

const NUMERIC_ORDER = ["tinyint", "smallint", "int", "bigint", "decimal", "float", "double"];

type Meet = (a: SqlType, b: SqlType) => SqlType | undefined;

export function convertsImplicitly(from: SqlType, to: SqlType): boolean {
  if (from.kind === "void") return true;
  if (isComplex(from) || isComplex(to)) return sameType(from, to);
  if (isText(to)) return isText(from) || isNumeric(from) || isDateLike(from);
  if (isText(from)) return to.kind === "double";
  if (!isNumeric(from) || !isNumeric(to)) return from.kind === to.kind;
  return NUMERIC_ORDER.indexOf(from.kind) <= NUMERIC_ORDER.indexOf(to.kind);
}

function meetComplex(a: SqlType, b: SqlType, meet: Meet): SqlType | undefined {
  if (a.kind === "struct" && b.kind === "struct" && a.fields.length === b.fields.length) {
    const fields = a.fields.flatMap(({ name, type }, index) => {
      const other = b.fields[index]!;
      const common = name === other.name ? meet(type, other.type) : undefined;
      return common ? [{ name, type: common }] : [];
    });
    return fields.length === a.fields.length ? { kind: "struct", fields } : undefined;
  }
  if (a.kind === "array" && b.kind === "array" && (a.element.kind === "void" || b.element.kind === "void")) {
    return arrayOf(meet(a.element, b.element)!);
  }
  return undefined;
}

/** Where two types of one family (numbers, text, dates) meet. */
function meetInFamily(a: SqlType, b: SqlType, meet: Meet): SqlType | undefined {
  if (b.kind === "void" || sameType(a, b)) return a;
  if (a.kind === "void") return b;
  if (isNumeric(a) && isNumeric(b)) {
    const wider = convertsImplicitly(a, b) ? b : a;
    return wider.kind === "decimal" ? widerDecimal(asDecimal(a), asDecimal(b)) : wider;
  }
  if ("length" in a && "length" in b && a.kind === b.kind) return a.length > b.length ? a : b;
  if (isText(a) && isText(b)) return STRING;
  if (isDateLike(a) && isDateLike(b)) return TIMESTAMP;
  return meetComplex(a, b, meet);
}

export const unionType: Meet = (a, b) => meetInFamily(a, b, unionType);

/** For the branches of IF, CASE and COALESCE, and the elements of an array: text wins. */
export const commonType: Meet = (a, b) => {
  const [text, other] = isText(a) ? [a, b] : [b, a];
  const becomesText = isText(text) && (isNumeric(other) || isDateLike(other) || other.kind === "boolean");
  return becomesText ? text : meetInFamily(a, b, commonType);
};

/** For comparisons: text gives way to a date, and anything else that differs is compared as DOUBLE. */
export const comparisonType: Meet = (a, b) => {
  const inFamily = meetInFamily(a, b, comparisonType);
  if (inFamily) return inFamily;
  if (isDateLike(a) && isText(b)) return a;
  if (isText(a) && isDateLike(b)) return b;
  const hasNumber = (type: SqlType): boolean => isNumeric(type) || isText(type) || type.kind === "boolean";
  return hasNumber(a) && hasNumber(b) ? DOUBLE : undefined;
};

export function meetAll(call: Call, types: SqlType[], meet: Meet): SqlType {
  return types.reduce((met, type) => {
    const next = meet(met, type);
    if (!next) throw call.mismatch();
    return next;
  }, VOID);
}

export const typesOf = (args: Argument[]): SqlType[] => args.map((arg) => arg.type);

/** An exact number as a decimal. An integer literal has only as many digits as it is written with. */
export function decimalTypeOf({ type, literal }: Argument): DecimalType {
  return isInteger(type) && literal ? decimal(literal.replace("-", "").length, 0) : asDecimal(type);
}

/** Beside a decimal, an integer literal needs only its own digits, so that a column is seldom cast. */
export function narrowedTypes(args: Argument[]): SqlType[] {
  const hasDecimal = args.some(({ type }) => type.kind === "decimal");
  return args.map((arg) => (hasDecimal && isInteger(arg.type) ? decimalTypeOf(arg) : arg.type));
}

/** The optimizer rewrites IF, CASE and COALESCE, but not NVL, and their literals are then typed afresh. */
export const unifyBranches = (call: Call, args: Argument[]): SqlType =>
  meetAll(call, call.isConstant || call.name === "nvl" ? typesOf(args) : narrowedTypes(args), commonType);
