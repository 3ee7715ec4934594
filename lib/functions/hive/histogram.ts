import { arrayOf, DOUBLE, isNumeric } from "../../types/sql-type";
import { aggregate, constant, parameter } from "../define";
import { host } from "../host";
import { javaRandom } from "../java/random";
import { int } from "./parameters";

interface Bin {
  x: number;
  y: number;
}

const TIE_SEED = 31183n;

function mergeClosest(bins: Bin[], random: () => number): void {
  let [least, at, ties] = [bins[1]!.x - bins[0]!.x, 0, 1];
  for (let index = 1; index < bins.length - 1; index++) {
    const gap = bins[index + 1]!.x - bins[index]!.x;
    if (gap < least) [least, at, ties] = [gap, index, 1];
    else if (gap === least && random() <= 1 / ++ties) at = index;
  }
  const [left, right] = [bins[at]!, bins[at + 1]!];
  const y = left.y + right.y;
  bins.splice(at, 2, { x: left.x * (left.y / y) + (right.x / y) * right.y, y });
}

// NumericHistogram, fed by a single mapper.
const histogram = host("histogram", "VARCHAR", (values: string, size: number) => {
  const random = javaRandom(TIE_SEED);
  const bins: Bin[] = [];
  for (const text of values.split(",")) {
    const x = Number(text.replace("inf", "Infinity"));
    const at = bins.findLastIndex((bin) => bin.x <= x);
    if (bins[at]?.x === x) bins[at].y++;
    else bins.splice(at + 1, 0, { x, y: 1 });
    if (bins.length > size) mergeClosest(bins, random);
  }
  return `[${bins.map(({ x, y }) => `{f0: ${x}, f1: ${y}}`).join(", ")}]`;
});

export const histogramFunction = aggregate({
  signature: "histogram_numeric(x, bins)",
  help: "An approximate histogram: an array of bins, each with a centre x and a height y.",
  takes: [parameter(isNumeric, DOUBLE), int],
  resolve(call, _, bins) {
    const size = Number(constant(call, bins));
    if (size < 2) throw call.mismatch();
    return {
      returns: arrayOf({ kind: "struct", fields: ["x", "y"].map((name) => ({ name, type: DOUBLE })) }),
      sql: ({ distinct, over }, x) =>
        `CAST(${histogram(`string_agg(${distinct}CAST(${x} AS VARCHAR), ',')${over}`, `${size}`)} AS STRUCT(f0 DOUBLE, f1 DOUBLE)[])`,
    };
  },
});
