import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import type { Cursor } from "../cursor";
import type { Statement } from "../statement";

export function parseSet(cursor: Cursor): Statement {
  const first = cursor.peek(-1);
  const text = cursor.rest().replaceAll("\\;", ";");
  if (text === "-v" || /^role\s/i.test(text))
    throw unsupported(`SET ${text.split(/\s/)[0]}`, { span: cursor.spanFrom(first) });
  const equals = text.indexOf("=");
  if (equals < 0) return { kind: "set", name: text };
  const [name, value] = [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
  // Without its semicolon, a SET would swallow the next statement as part of the value.
  if (!name.startsWith("hivevar:") && /\n\s*(?:select|set|with|insert|create|from)\b/i.test(value)) {
    throw unsupported(message("feature.multilineSet"), {
      span: cursor.spanFrom(first),
      hint: message("syntax.hint.semicolon"),
    });
  }
  return { kind: "set", name, value };
}

const wordsOf = (cursor: Cursor): string[] => cursor.rest().match(/\S+/g) ?? [];

export const parseReset = (cursor: Cursor): Statement => ({
  kind: "reset",
  names: wordsOf(cursor).filter((word) => word !== "-d"),
});

export const parseDfs = (cursor: Cursor): Statement => ({
  kind: "dfs",
  args: wordsOf(cursor).map((word) => word.replace(/^(['"])(.*)\1$/, "$2")),
});
