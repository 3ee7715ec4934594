import { IntlMessageFormat } from "intl-messageformat";
import { en } from "./messages/en";

export type MessageCode = keyof typeof en;
export type MessageParams = Record<string, string | number | Message>;

/** Text for a person, kept as data until it is shown so that it can be translated. */
export interface Message {
  code: MessageCode;
  params?: MessageParams;
}

export const message = (code: MessageCode, params?: MessageParams): Message => (params ? { code, params } : { code });

const formatters = new Map<MessageCode, IntlMessageFormat>();

export function formatMessage({ code, params = {} }: Message): string {
  const formatter = formatters.get(code) ?? new IntlMessageFormat(en[code], "en", undefined, { ignoreTag: true });
  formatters.set(code, formatter);
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === "object" ? formatMessage(value) : value,
  ]);
  return String(formatter.format(Object.fromEntries(values)));
}

export const t = (code: MessageCode, params?: MessageParams): string => formatMessage({ code, params });
