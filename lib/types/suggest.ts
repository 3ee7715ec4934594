import { closest, distance } from "fastest-levenshtein";
import { message, type Message } from "./message";

/** The candidate that `name` is probably a slip for. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const best: string | undefined = closest(name, [...candidates]);
  return best !== undefined && distance(name, best) <= Math.min(5, Math.ceil(name.length / 3)) ? best : undefined;
}

export function didYouMean(name: string, candidates: Iterable<string>): Message | undefined {
  const suggestion = nearest(name, candidates);
  return suggestion === undefined ? undefined : message("error.didYouMean", { suggestion });
}
