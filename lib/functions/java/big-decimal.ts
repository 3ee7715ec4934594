/** The number `digits` × 10^-`scale`, as in Java's BigDecimal. */
export interface Decimal {
  digits: bigint;
  scale: number;
}

export type RoundingMode = "halfUp" | "halfEven" | "down";

// Beyond any double or SQL decimal, and small enough that powers of ten stay cheap.
const LARGEST_SHIFT = 1000;

const tenTo = (exponent: number): bigint => 10n ** BigInt(Math.min(exponent, LARGEST_SHIFT));
const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function parseDecimal(text: string): Decimal | undefined {
  const [, sign, whole = "", fraction = "", exponent = "0"] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,9}))?$/i.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  return { digits: BigInt(sign + whole + fraction), scale: fraction.length - Number(exponent) };
}

export function rescale({ digits, scale }: Decimal, to: number, mode: RoundingMode = "halfUp"): Decimal {
  if (to >= scale) return { digits: digits * tenTo(to - scale), scale: to };
  const divisor = tenTo(scale - to);
  const quotient = digits / divisor;
  const twiceRest = 2n * magnitude(digits % divisor);
  const tieGoesUp = mode === "halfUp" || quotient % 2n !== 0n;
  const up = mode !== "down" && (twiceRest > divisor || (twiceRest === divisor && tieGoesUp));
  return { digits: up ? quotient + (digits < 0n ? -1n : 1n) : quotient, scale: to };
}

/** The quotient cut off at `scale` places. */
export function divideDecimals(a: Decimal, b: Decimal, scale: number): Decimal {
  return { digits: (a.digits * tenTo(scale + b.scale)) / (b.digits * tenTo(a.scale)), scale };
}

export function withoutTrailingZeros(value: Decimal): Decimal {
  let { digits, scale } = value.scale < 0 ? rescale(value, 0) : value;
  if (digits === 0n) return { digits, scale: 0 };
  for (; scale > 0 && digits % 10n === 0n; scale--) digits /= 10n;
  return { digits, scale };
}

export const digitCount = ({ digits }: Decimal): number => String(magnitude(digits)).length;

export function formatDecimal(value: Decimal): string {
  const { digits, scale } = value.scale < 0 ? rescale(value, 0) : value;
  const text = String(magnitude(digits)).padStart(scale + 1, "0");
  return `${digits < 0n ? "-" : ""}${scale > 0 ? `${text.slice(0, -scale)}.${text.slice(-scale)}` : text}`;
}
