import { formatMessage, message, type Message, type MessageCode, type MessageParams } from "../types/message";
import type { Problem } from "../types/sql-error";

export interface Location {
  file: string;
  line: number;
}

/** Something an author must put right, and where. */
export interface Mistake extends Location {
  message: Message;
}

export const mistake = ({ file, line }: Location, code: MessageCode, params?: MessageParams): Mistake => ({
  file,
  line,
  message: message(code, params),
});

export class CourseError extends Error {
  constructor(readonly mistakes: Mistake[]) {
    super(mistakes.map(({ file, line, message }) => `${file}:${line}: ${formatMessage(message)}`).join("\n"));
  }
}

export function fail(at: Location, code: MessageCode, params?: MessageParams): never {
  throw new CourseError([mistake(at, code, params)]);
}

/** Runs `action`, adding its mistakes to `mistakes` so that one check can report many. */
export async function collecting<T>(mistakes: Mistake[], action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    mistakes.push(...error.mistakes);
    return undefined;
  }
}

export const describeProblem = (problem: Problem): Message =>
  problem.hint ? message("course.withHint", { text: problem.message, hint: problem.hint }) : problem.message;
