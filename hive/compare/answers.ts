import type { Answer } from "../../lib/cluster/cluster";
import { formatMessage } from "../../lib/types/message";
import type { Cell } from "../../lib/warehouse/outcome";
import type { Step } from "../cases";

export type Recorded = Pick<Step, "types" | "rows" | "error" | "engineText">;

/** Complex types lose their elements, as they do in HiveServer2. */
export function recorded({ result, error }: Answer): Recorded {
  if (error) return { error: error.code, engineText: (error.engineText ?? formatMessage(error.message)).slice(0, 200) };
  return { types: result?.columns.map(({ type }) => type.replace(/<.*/, "")), rows: result?.rows };
}

/** The order of a sum moves a double's last digits, but never its notation. HiveServer2 sends -0.0 as 0.0. */
function sameCell(want: Cell, got: Cell, type: string): boolean {
  if (want === got) return true;
  if ((type === "double" || type === "float") && want === "0.0" && got === "-0.0") return true;
  if (type !== "double" || !want || !got || want.replace(/\d+/g, "#") !== got.replace(/\d+/g, "#")) return false;
  return Math.abs(Number(want) - Number(got)) <= 1e-12 * Math.abs(Number(want));
}

/** The rows of each answer that the other lacks. */
export function unmatchedRows(hive: Recorded, ours: Recorded, ordered = false): [Cell[][], Cell[][]] {
  const left: (Cell[] | undefined)[] = [...(ours.rows ?? [])];
  const missing = (hive.rows ?? []).filter((want, place) => {
    const matches = (got: Cell[] | undefined, index: number): boolean =>
      (!ordered || index === place) &&
      want.every((cell, column) => got && sameCell(cell, got[column]!, hive.types![column]!));
    const found = left.findIndex(matches);
    if (found >= 0) left[found] = undefined;
    return found < 0;
  });
  return [missing, left.filter((row) => row !== undefined)];
}

/** Our refusals and bugs never count as the failure that Hive gave. */
export function sameAnswer(hive: Recorded, ours: Recorded, ordered = false): boolean {
  if (hive.error || ours.error) return Boolean(hive.error) && ["syntax", "semantic", "runtime"].includes(ours.error!);
  return String(hive.types) === String(ours.types) && unmatchedRows(hive, ours, ordered).flat().length === 0;
}
