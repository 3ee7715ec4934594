import { message } from "../../types/message";
import { runtimeError, unsupported } from "../../types/sql-error";
import { digitCount, formatDecimal, parseDecimal, rescale, type Decimal } from "./big-decimal";
import { pad } from "./calendar";

export interface FormatArgument {
  /** The argument's SQL type. */
  kind: string;
  text: string | null;
}

const BITS: Record<string, number> = { tinyint: 8, smallint: 16, int: 32, bigint: 64 };
const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?([a-zA-Z%]?)/g;

export function groupDigits(number: string, size = 3): string {
  return number.replace(/\d+/, (whole) => whole.replace(new RegExp(`\\B(?=(\\d{${size}})+$)`, "g"), ","));
}

function scientific(value: Decimal, places: number): string {
  const rounded = rescale(value, places - (digitCount(value) - value.scale - 1));
  const exponent = value.digits === 0n ? 0 : digitCount(rounded) - rounded.scale - 1;
  const mantissa = formatDecimal(rescale({ digits: rounded.digits, scale: rounded.scale + exponent }, places));
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${pad(Math.abs(exponent), 2)}`;
}

function withSign(magnitude: string, isNegative: boolean, flags: string, width: number): string {
  const [before, after] = !isNegative
    ? [/[+ ]/.exec(flags)?.[0] ?? "", ""]
    : flags.includes("(")
      ? ["(", ")"]
      : ["-", ""];
  const digits = flags.includes(",") ? groupDigits(magnitude) : magnitude;
  const zeros = flags.includes("0") && /^\w/.test(digits) && !/^[NI]/.test(digits);
  return before + (zeros ? digits.padStart(width - before.length - after.length, "0") : digits) + after;
}

/** Undefined where Java would reject the argument. */
function convert(
  conversion: string,
  { kind, text }: FormatArgument,
  flags: string,
  width: number,
  precision?: number,
): string | undefined {
  if (conversion === "b") return String(kind === "boolean" ? text === "true" : text !== null).slice(0, precision);
  if (conversion === "s" || text === null) return (text ?? "null").slice(0, precision);
  const [magnitude, isNegative] = [text.replace(/^-/, ""), text.startsWith("-")];
  const bits = BITS[kind];
  if (conversion === "f" || conversion === "e") {
    if (!["float", "double"].includes(kind)) return undefined;
    const value = parseDecimal(kind === "float" ? String(Math.fround(Number(magnitude))) : magnitude);
    const places = precision ?? 6;
    const digits = !value
      ? magnitude
      : conversion === "e"
        ? scientific(value, places)
        : formatDecimal(rescale(value, places));
    return withSign(digits, isNegative, flags, width);
  }
  if (bits === undefined || precision !== undefined) return undefined;
  if (conversion === "d") return withSign(magnitude, isNegative, flags, width);
  if (conversion === "c") return isNegative || Number(text) > 0x10ffff ? undefined : String.fromCodePoint(Number(text));
  return withSign(BigInt.asUintN(bits, BigInt(text)).toString(conversion === "x" ? 16 : 8), false, flags, width);
}

/** Java's `String.format`, less dates, hashes, `%g` and `%a`. */
export function javaFormat(format: string, args: FormatArgument[]): string {
  let [next, last] = [0, 0];
  return format.replace(
    SPECIFIER,
    (written, index: string | undefined, flags: string, size: string, places: string | undefined, letter: string) => {
      if (letter === "%" || letter === "n") return letter === "n" ? "\n" : "%";
      if (/[aAgGhHtT#]/.test(letter + flags))
        throw unsupported(message("function.withOption", { name: "printf", option: written }));
      last = flags.includes("<") ? last : index ? Number(index) - 1 : next++;
      const [argument, width] = [args[last], Number(size)];
      const precision = places === undefined ? undefined : Number(places);
      const isValid = argument && /[sSbBcCdoxXeEf]/.test(letter) && (width > 0 || !/[-0]/.test(flags));
      const text = isValid ? convert(letter.toLowerCase(), argument, flags, width, precision) : undefined;
      if (text === undefined) throw runtimeError("function.badFormat", { specifier: written });
      const cased = letter < "a" ? text.toUpperCase() : text;
      return flags.includes("-") ? cased.padEnd(width) : cased.padStart(width);
    },
  );
}
