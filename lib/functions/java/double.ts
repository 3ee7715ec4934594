/** For a whole number too large to be exact, Java 17 writes more digits than the shortest that would do. */
function wholeExponential(value: number, bits: number): string | undefined {
  const whole = Number.isInteger(value) ? BigInt(Math.abs(value)) : 0n;
  const exponent = whole.toString(2).length - 1;
  if (exponent < bits || exponent > 62) return undefined;
  const unit = 10n ** BigInt(String(2 ** Math.max(exponent - bits - 1, 0)).length - 1);
  const digits = String(((whole + unit / 2n) / unit) * unit);
  return `${value < 0 ? "-" : ""}${digits[0]}.${digits.slice(1).replace(/0+$/, "") || "0"}e${digits.length - 1}`;
}

/** Java's `Double.toString`, or `Float.toString` of the float nearest to `value`. */
export function formatDouble(value: number, isFloat = false): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const withPoint = (digits: string): string => (digits.includes(".") ? digits : `${digits}.0`);
  if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) return withPoint(String(value));
  const whole = isFloat ? wholeExponential(Math.fround(value), 24) : wholeExponential(value, 53);
  const [digits, exponent] = (whole ?? value.toExponential()).split("e");
  return `${withPoint(digits!)}E${Number(exponent)}`;
}

/** Java's `String.trim`, which removes every control character as well as spaces. */
export function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start]! <= " ") start++;
  while (end > start && text[end - 1]! <= " ") end--;
  return text.slice(start, end);
}

/** Java's `Double.parseDouble`, less hexadecimal floats. */
export function parseDouble(text: string): number | undefined {
  const match = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[dDfF]?$|^([+-]?(?:NaN|Infinity))$/.exec(trim(text));
  return match ? Number(match[1] ?? match[2]) : undefined;
}
