import { setting, type Settings } from "../../plan/settings";
import { LIMITS } from "../../types/limits";
import { limitError } from "../../types/sql-error";

const BLOCK_BYTES = 134_217_728;

export const combinesFiles = (settings: Settings): boolean =>
  setting(settings, "hive.input.format").includes("Combine");

export const maxSplitBytes = (settings: Settings): number =>
  setting(settings, "mapreduce.input.fileinputformat.split.maxsize");

export function checkMapperLimit(count: number): void {
  if (count > LIMITS.mappers) throw limitError("limit.mappers", { limit: LIMITS.mappers });
}

/** The lengths of the pieces that a file is cut into. */
export function cutFile(size: number, settings: Settings): number[] {
  const lengths: number[] = [];
  checkMapperLimit(size / BLOCK_BYTES / 2);
  if (!combinesFiles(settings)) {
    // FileInputFormat lets the last split run a tenth over.
    let rest = size;
    for (; rest > 1.1 * BLOCK_BYTES; rest -= BLOCK_BYTES) lengths.push(BLOCK_BYTES);
    return [...lengths, rest];
  }
  // CombineFileInputFormat.OneFileInfo: a block is cut at the split size, and a remainder of under two is halved.
  const most = maxSplitBytes(settings);
  checkMapperLimit(size / Math.max(most, 1) / 2);
  for (let offset = 0; offset < size; offset += BLOCK_BYTES) {
    for (let left = Math.min(BLOCK_BYTES, size - offset); left > 0; left -= lengths.at(-1)!) {
      lengths.push(left > most && left < 2 * most ? Math.floor(left / 2) : Math.min(most, left));
    }
  }
  return lengths;
}

/** Fills each group until it reaches `most` bytes, so a group may overshoot. */
export function pack<Piece extends { bytes: number }>(pieces: Piece[], most: number): Piece[][] {
  const groups: Piece[][] = [];
  let filled = Infinity;
  for (const piece of pieces) {
    if (filled >= most) {
      groups.push([]);
      filled = 0;
    }
    groups.at(-1)!.push(piece);
    filled += piece.bytes;
  }
  return groups;
}
