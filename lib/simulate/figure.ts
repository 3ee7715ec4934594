import { message, type MessageCode, type MessageParams } from "../types/message";
import type { Basis, Figure } from "./report";

export const figure = (value: number, basis: Basis, code: MessageCode, params?: MessageParams): Figure => ({
  value: Math.round(value),
  basis,
  formula: message(code, params),
});

/** A figure is only as sure as the least sure thing it came from. */
export const leastSure = (...bases: Basis[]): Basis =>
  bases.includes("modelled") ? "modelled" : bases.includes("projected") ? "projected" : "measured";
