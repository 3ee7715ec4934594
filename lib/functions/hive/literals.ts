import { semanticError } from "../../types/sql-error";
import { DATE, decimal, DOUBLE, FLOAT, TIMESTAMP, type IntegerKind } from "../../types/sql-type";
import { INTEGER_BITS, MAX_PRECISION } from "../common/decimal";
import type { TypedLiteral } from "../definition";
import { digitCount, formatDecimal, parseDecimal, rescale, withoutTrailingZeros } from "../java/big-decimal";
import { formatDate, formatTimestamp, parseDate, parseTimestamp } from "../java/calendar";
import { exactMicros } from "./parse";

const SUFFIX_KINDS: Record<string, IntegerKind> = { Y: "tinyint", S: "smallint", L: "bigint" };

function integerLiteral(digits: string, kind: IntegerKind): TypedLiteral | undefined {
  const fits = /^\d+$/.test(digits) && BigInt(digits) < 1n << BigInt(INTEGER_BITS[kind] - 1);
  return fits ? { type: { kind }, value: String(BigInt(digits)) } : undefined;
}

function decimalLiteral(digits: string): TypedLiteral | undefined {
  const written = parseDecimal(digits);
  if (!written) return undefined;
  const places = MAX_PRECISION - Math.max(digitCount(written) - written.scale, 0);
  if (places < 0) return undefined;
  const value = withoutTrailingZeros(rescale(written, places));
  return { type: decimal(Math.max(digitCount(value), value.scale), value.scale), value: formatDecimal(value) };
}

function readNumber(digits: string, suffix: string): TypedLiteral | undefined {
  const kind = SUFFIX_KINDS[suffix];
  if (kind) return integerLiteral(digits, kind);
  if (suffix === "BD") return decimalLiteral(digits);
  const floating = { type: suffix === "F" ? FLOAT : DOUBLE, value: digits };
  if (suffix !== "" || digits.includes("E")) return floating;
  return integerLiteral(digits, "int") ?? integerLiteral(digits, "bigint") ?? decimalLiteral(digits) ?? floating;
}

export function numberLiteral(text: string): TypedLiteral {
  const [, digits, suffix] = /^(.*?)(BD|[YSLDF]|)$/.exec(text.toUpperCase())!;
  const literal = readNumber(digits!, suffix!);
  if (!literal) throw semanticError("function.badLiteral", { type: "number", value: text });
  return literal;
}

export function dateLiteral(kind: "date" | "timestamp", text: string): TypedLiteral {
  const day = kind === "date" ? parseDate(text) : undefined;
  if (day !== undefined) return { type: DATE, value: formatDate(day) };
  const moment = kind === "timestamp" ? parseTimestamp(text) : undefined;
  if (!moment) throw semanticError("function.badLiteral", { type: kind, value: text });
  exactMicros(moment);
  return { type: TIMESTAMP, value: formatTimestamp(moment) };
}
