/** Java's `Double.toString`. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const withPoint = (digits: string): string => (digits.includes(".") ? digits : `${digits}.0`);
  if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) return withPoint(String(value));
  const [digits, exponent] = value.toExponential().split("e");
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
