import { SETTINGS } from "../plan/settings";
import { nearest } from "../types/suggest";
import { FIXED, NOT_MODELLED } from "../warehouse/known-settings";
import { settingName } from "../warehouse/statements/set";
import { fail, type Location } from "./mistake";

const KNOWN = [...Object.keys(SETTINGS), ...FIXED.keys(), ...NOT_MODELLED];

export function expectSetting(name: string, at: Location): void {
  if (KNOWN.includes(settingName(name))) return;
  const suggestion = nearest(name, KNOWN);
  fail(at, suggestion ? "settings.unknownClose" : "settings.unknown", { name, ...(suggestion && { suggestion }) });
}

/** An entry of `locked` that covers no setting would leave the challenge open to the trick it was meant to stop. */
export function expectLock(pattern: string, at: Location): void {
  if (!pattern.endsWith("*")) expectSetting(pattern, at);
  else if (!KNOWN.some((name) => name.startsWith(pattern.slice(0, -1)))) fail(at, "course.locksNothing", { pattern });
}
