import { runtimeError } from "../../types/sql-error";
import { memoized } from "../host";
import { SECONDS_PER_DAY } from "./calendar";

/** Seconds ahead of UTC at an instant, given in seconds since 1970. */
export type Zone = (instant: number) => number;

// ZoneId.SHORT_IDS.
const SHORT_IDS = new Map(
  `ACT=Australia/Darwin AET=Australia/Sydney AGT=America/Argentina/Buenos_Aires ART=Africa/Cairo AST=America/Anchorage
  BET=America/Sao_Paulo BST=Asia/Dhaka CAT=Africa/Harare CNT=America/St_Johns CST=America/Chicago CTT=Asia/Shanghai
  EAT=Africa/Addis_Ababa ECT=Europe/Paris IET=America/Indiana/Indianapolis IST=Asia/Kolkata JST=Asia/Tokyo MIT=Pacific/Apia
  NET=Asia/Yerevan NST=Pacific/Auckland PLT=Asia/Karachi PNT=America/Phoenix PRT=America/Puerto_Rico PST=America/Los_Angeles
  SST=Pacific/Guadalcanal VST=Asia/Ho_Chi_Minh EST=-05:00 MST=-07:00 HST=-10:00`
    .split(/\s+/)
    .map((entry) => entry.split("=") as [string, string]),
);

/** An offset such as `Z`, `+09`, `-0330` or `GMT+5:30`, in seconds. */
export function parseOffset(text: string): number | undefined {
  if (/^(Z|UTC?|GMT)$/.test(text)) return 0;
  const match = /^(?:UTC?|GMT)?([+-])(\d$|\d\d)(?::?([0-5]\d))?(?::?([0-5]\d))?$/.exec(text);
  if (!match) return undefined;
  const seconds = Number(match[2]) * 3600 + Number(match[3] ?? 0) * 60 + Number(match[4] ?? 0);
  return seconds > 18 * 3600 ? undefined : Number(`${match[1]}1`) * seconds;
}

function regionalZone(timeZone: string): Zone | null {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return null;
  }
  const exactly: Zone = (instant) =>
    parseOffset(
      format
        .format(instant * 1000)
        .split(" ")
        .at(-1)!,
    )!;
  const atMidnight = new Map<number, number>();
  const onDay = (day: number): number => {
    if (!atMidnight.has(day)) atMidnight.set(day, exactly(day * SECONDS_PER_DAY));
    return atMidnight.get(day)!;
  };
  // Intl is slow, so it is asked about the instant itself only on a day when the clocks change.
  return (instant) => {
    const day = Math.floor(instant / SECONDS_PER_DAY);
    return onDay(day) === onDay(day + 1) ? onDay(day) : exactly(instant);
  };
}

export const findZone = memoized((name): Zone | null => {
  const id = SHORT_IDS.get(name) ?? name;
  const offset = parseOffset(id);
  if (offset !== undefined) return () => offset;
  // Intl ignores case, and Java does not.
  return /^[A-Z][^/]*(\/[A-Z][^/]*)*$/.test(id) ? regionalZone(id) : null;
});

export function zoneNamed(name: string): Zone {
  const zone = findZone(name);
  if (!zone) throw runtimeError("function.badZone", { value: name });
  return zone;
}

/** The instant of a wall-clock time. In a gap or an overlap Java takes the offset from before the change. */
export function instantOf(local: number, zone: Zone): number {
  const [before, after] = [zone(local - SECONDS_PER_DAY), zone(local + SECONDS_PER_DAY)];
  const isAfter = zone(local - before) !== before && zone(local - after) === after;
  return local - (isAfter ? after : before);
}
