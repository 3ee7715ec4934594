import { quote } from "./duck-sql";

export type HostType = "INTEGER" | "DOUBLE" | "VARCHAR";
export type HostResult = string | number | boolean | null | undefined;

/** A VARCHAR or BLOB argument where it lies in DuckDB's memory. Valid only during the call. */
export interface ByteRange {
  heap: Uint8Array;
  start: number;
  end: number;
}

export interface HostOptions {
  /** VARCHAR and BLOB arguments arrive as `ByteRange`s and not as strings. */
  bytes?: boolean;
  /** NULL arguments arrive as null. Otherwise any NULL makes the result NULL. */
  nulls?: boolean;
}

export interface HostFunction extends HostOptions {
  run: (...args: never[]) => HostResult;
}

export const hostFunctions = new Map<string, HostFunction>();

/** The seeded random sequences of the query under way. */
export const queryState = new Map<string, () => number>();

export const hostEntryPoint = (type: HostType): string => `host_${type.toLowerCase()}`;

/**
 * Makes a JavaScript function callable from SQL, for what DuckDB has no equal of, and returns the builder of its calls.
 * Its arguments must be INTEGER, DOUBLE, VARCHAR or BLOB. It may throw a `SqlError`.
 */
export function host(
  name: string,
  returns: HostType,
  run: HostFunction["run"],
  options: HostOptions = {},
): (...args: string[]) => string {
  hostFunctions.set(name, { run, ...options });
  return (...args) => `${hostEntryPoint(returns)}(${[quote(name), ...args].join(", ")})`;
}

export const bytesOf = ({ heap, start, end }: ByteRange): Uint8Array => heap.subarray(start, end);

/** A list of strings as text that DuckDB can cast to VARCHAR[], since a host function cannot return a list. */
export function listText(items: (string | null)[]): string {
  return `[${items.map((item) => (item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`)).join(",")}]`;
}

const MEMO_SIZE = 500;

/** Saves compiling the same pattern for every row. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= MEMO_SIZE) known.clear();
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}
