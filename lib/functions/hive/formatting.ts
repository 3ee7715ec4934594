import { message } from "../../types/message";
import { runtimeError, unsupported } from "../../types/sql-error";
import { DOUBLE, isFloating, isNumeric, isText, STRING, type SqlType } from "../../types/sql-type";
import { literal, optional, parameter, repeated, scalar } from "../define";
import type { ScalarFunction } from "../definition";
import { quote } from "../duck-sql";
import { host } from "../host";
import { formatDecimal, parseDecimal, rescale } from "../java/big-decimal";
import { groupDigits, javaFormat } from "../java/format";
import { int, onlyText, primitive } from "./parameters";
import { print, shortTextSql } from "./print";

const MOST_PLACES = 340;

/** DecimalFormat rounds halves to even, judging a double by its exact binary value. */
function roundedDigits(text: string, isDouble: number, places: number): string | undefined {
  const shortest = parseDecimal(text.replace(/^-/, ""));
  if (!shortest) return undefined;
  const mayBeTie = isDouble && shortest.scale === places + 1;
  const value = mayBeTie ? parseDecimal(Math.abs(Number(text)).toFixed(100))! : shortest;
  return formatDecimal(rescale(value, places, "halfEven"));
}

const withoutDigits = (text: string): string => text.replace("Infinity", "∞");

const toPlaces = host("format_number", "VARCHAR", (text: string, isDouble: number, places: number) => {
  if (places < 0) throw runtimeError("function.outOfRange", { name: "format_number", value: String(places) });
  const digits = roundedDigits(text, isDouble, Math.min(places, MOST_PLACES));
  return digits === undefined ? withoutDigits(text) : `${text.startsWith("-") ? "-" : ""}${groupDigits(digits)}`;
});

const NUMBER_PATTERN = /^([$ ]*)([#,]*[0,]*)(?:\.(0*)(#*))?$/;

const toPattern = host("format_number_pattern", "VARCHAR", (text: string, isDouble: number, pattern: string) => {
  const [, prefix, whole = "", needed = "", allowed = ""] = NUMBER_PATTERN.exec(pattern)!;
  const digits = roundedDigits(text, isDouble, needed.length + allowed.length);
  if (digits === undefined) return withoutDigits(text);
  const [before = "", after = ""] = digits.split(".");
  const fraction = after.replace(/0+$/, "").padEnd(needed.length, "0");
  const leastWhole = whole.includes("0") || needed !== "" || !pattern.includes(".") ? whole.split("0").length - 1 : 1;
  const integer = before.replace(/^0$/, fraction === "" ? "0" : "").padStart(leastWhole, "0");
  const grouped = whole.includes(",") ? groupDigits(integer, whole.length - whole.lastIndexOf(",") - 1) : integer;
  return `${text.startsWith("-") ? "-" : ""}${prefix}${grouped}${fraction === "" ? "" : `.${fraction}`}`;
});

const printf = host(
  "printf",
  "VARCHAR",
  (format: string | null, kinds: string, ...texts: (string | null)[]) =>
    format &&
    javaFormat(
      format,
      texts.map((text, index) => ({ kind: kinds.split(" ")[index]!, text })),
    ),
  { nulls: true },
);

const masked = host(
  "mask",
  "VARCHAR",
  (s: string, name: string, count: number, upper: string, lower: string, digit: string) => {
    const mask = (part: string): string =>
      part.replace(/(\p{Lu})|(\p{Ll})|\p{Nd}/gu, (_, isUpper?: string, isLower?: string) =>
        isUpper ? upper : isLower ? lower : digit,
      );
    const n = Math.min(Math.max(count, 0), s.length);
    const cut = name.includes("first") ? n : s.length - n;
    const masksStart = name === "mask" || name === "mask_first_n" || name === "mask_show_last_n";
    return masksStart ? mask(s.slice(0, cut)) + s.slice(cut) : s.slice(0, cut) + mask(s.slice(cut));
  },
);

/** Masked text has the longest type of its kind. */
const maskedType = ({ kind }: SqlType): SqlType =>
  kind === "char" ? { kind, length: 255 } : kind === "varchar" ? { kind, length: 65535 } : STRING;

/** A CHAR is hashed and formatted with its padding. */
const paddedSql = (sql: string, type: SqlType): string => (type.kind === "char" ? print(sql, type) : sql);

function masker(name: string, help: string): ScalarFunction {
  const counts = name !== "mask";
  return scalar({
    signature: `${name}(text${counts ? "[, n]" : ""}[, upper, lower, digit])`,
    help,
    takes: [primitive, ...(counts ? [optional(int)] : []), optional(repeated(primitive))],
    resolve(call, { type }, ...rest) {
      const marks = rest.slice(counts ? 1 : 0);
      if (!isText(type) || type.kind === "char" || marks.length > 3 || marks.some((mark) => !isText(mark.type))) {
        throw unsupported(message("function.withArguments", { name }));
      }
      const characters = ["X", "x", "n"].map((usual, index) =>
        quote((marks[index] && literal(call, marks[index])[0]) ?? usual),
      );
      return {
        returns: maskedType(type),
        sql: (s, n = "4") => masked(s, quote(name), counts ? n : "0", ...characters),
      };
    },
  });
}

export const formattingFunctions = [
  scalar({
    signature: "format_number(x, places)",
    help: "x with commas between thousands, rounded half to even. places may be a pattern such as '#,##0.00'.",
    takes: [parameter(isNumeric), parameter((type) => isText(type) || int.accepts(type, { type }))],
    resolve(call, value, format) {
      const option = isText(format.type) ? literal(call, format) : undefined;
      if (option !== undefined && !(NUMBER_PATTERN.test(option) && /[#0]$/.test(option) && !option.includes(",."))) {
        throw unsupported(message("function.withOption", { name: call.name, option }));
      }
      const type = isFloating(value.type) ? DOUBLE : value.type;
      const [formatter, formatType] = option === undefined ? [toPlaces, int.type] : [toPattern, STRING];
      return {
        params: [type, formatType],
        returns: STRING,
        sql: (x, how) => formatter(shortTextSql(x, type), type === DOUBLE ? "1" : "0", how),
      };
    },
  }),
  scalar({
    signature: "printf(format, a, b, …)",
    help: "The arguments written into a Java format such as '%s: %,.2f'.",
    takes: [onlyText, optional(repeated(primitive))],
    resolve(_, _format, ...args) {
      const types = args.map(({ type }) => (type.kind === "decimal" ? DOUBLE : type));
      const kinds = quote(types.map((type) => type.kind).join(" "));
      return {
        params: [STRING, ...types],
        returns: STRING,
        sql: (format, ...values) =>
          printf(
            format,
            kinds,
            ...values.map((value, index) => shortTextSql(paddedSql(value, types[index]!), types[index]!)),
          ),
      };
    },
  }),
  masker("mask", "The text with capitals as X, small letters as x and digits as n."),
  masker("mask_first_n", "Masks the first n characters, by default 4."),
  masker("mask_last_n", "Masks the last n characters, by default 4."),
  masker("mask_show_first_n", "Masks all but the first n characters, by default 4."),
  masker("mask_show_last_n", "Masks all but the last n characters, by default 4."),
  scalar({
    signature: "mask_hash(text)",
    help: "The SHA-256 digest of the text, in hexadecimal.",
    takes: [onlyText],
    resolve: (_, { type }) => ({
      params: [type],
      returns: maskedType(type),
      sql: (s) => `sha256(${paddedSql(s, type)})`,
    }),
  }),
];
