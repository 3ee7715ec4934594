import { decimal, type IntegerKind } from "../../types/sql-type";
import type { TypedLiteral } from "../definition";
import { digitCount, formatDecimal, rescale, type Decimal } from "../java/big-decimal";
import { INTEGER_BITS, MAX_PRECISION } from "./decimal";

export function integerLiteral(digits: string, kind: IntegerKind): TypedLiteral | undefined {
  const fits = /^\d+$/.test(digits) && BigInt(digits) < 1n << BigInt(INTEGER_BITS[kind] - 1);
  return fits ? { type: { kind }, value: String(BigInt(digits)) } : undefined;
}

/** A decimal of just the digits that it is written with, if there are not too many. */
export function decimalLiteral(written: Decimal): TypedLiteral | undefined {
  const value = rescale(written, Math.max(written.scale, 0));
  const precision = Math.max(digitCount(value), value.scale);
  return precision > MAX_PRECISION ? undefined : { type: decimal(precision, value.scale), value: formatDecimal(value) };
}
