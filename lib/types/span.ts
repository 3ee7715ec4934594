/** A half-open range of UTF-16 offsets into the script as the learner typed it. */
export interface Span {
  start: number;
  end: number;
}

export interface Position {
  line: number;
  column: number;
}

/** Lines and columns count from 1, as editors show them. */
export function positionAt(text: string, offset: number): Position {
  const before = text.slice(0, offset);
  return { line: before.split("\n").length, column: offset - before.lastIndexOf("\n") };
}
