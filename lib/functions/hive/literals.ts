import { semanticError } from "../../types/sql-error";
import { DATE, DOUBLE, FLOAT, TIMESTAMP, type IntegerKind } from "../../types/sql-type";
import { MAX_PRECISION } from "../common/decimal";
import { decimalLiteral, integerLiteral } from "../common/literals";
import type { TypedLiteral } from "../definition";
import { digitCount, parseDecimal, rescale, withoutTrailingZeros } from "../java/big-decimal";
import { exactMicros, formatDate, formatTimestamp, parseDate, parseTimestamp } from "../java/calendar";

const SUFFIX_KINDS: Record<string, IntegerKind> = { Y: "tinyint", S: "smallint", L: "bigint" };

/** Hive rounds to 38 digits and drops the zeros that end a fraction: 1.50 is a decimal(2,1). */
function trimmedDecimal(digits: string): TypedLiteral | undefined {
  const written = parseDecimal(digits);
  if (!written) return undefined;
  const places = MAX_PRECISION - Math.max(digitCount(written) - written.scale, 0);
  return places < 0 ? undefined : decimalLiteral(withoutTrailingZeros(rescale(written, places)));
}

function readNumber(digits: string, suffix: string): TypedLiteral | undefined {
  const kind = SUFFIX_KINDS[suffix];
  if (kind) return integerLiteral(digits, kind);
  if (suffix === "BD") return trimmedDecimal(digits);
  const floating = { type: suffix === "F" ? FLOAT : DOUBLE, value: digits };
  if (suffix !== "" || digits.includes("E")) return floating;
  return integerLiteral(digits, "int") ?? integerLiteral(digits, "bigint") ?? trimmedDecimal(digits) ?? floating;
}

export function numberLiteral(text: string): TypedLiteral {
  const [, digits, suffix] = /^(.*?)(BD|[YSLDF]|)$/.exec(text.toUpperCase())!;
  const literal = readNumber(digits!, suffix!);
  if (!literal) throw semanticError("function.badNumber", { value: text });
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
