import { LIMITS } from "../types/limits";
import type { Span } from "../types/span";
import { limitError, semanticError } from "../types/sql-error";
import type { Grammar } from "./grammar";
import { tokenAt } from "./lexer";

/** One statement's text, and the way back from its offsets to the script's. */
export interface Source {
  text: string;
  toScript(offset: number): number;
}

// A command's text is not SQL: `/data/*` opens no comment.
const COMMAND_TEXT = /(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\\;|[^;])*/y;

/** Where each statement lies, without its semicolon or the comments around it. */
export function splitScript(script: string, grammar: Grammar): Span[] {
  const statements: Span[] = [];
  let current: Span | undefined;
  for (let offset = 0; ;) {
    const token = tokenAt(script, offset, grammar);
    offset = token.end;
    if (token.kind === "end") return statements;
    if (token.kind === "comment") continue;
    if (token.key === ";") current = undefined;
    else if (current) current.end = token.end;
    else {
      if (grammar.commands.has(token.key)) {
        COMMAND_TEXT.lastIndex = offset;
        offset += COMMAND_TEXT.exec(script)![0].trimEnd().length;
      }
      statements.push((current = { start: token.start, end: offset }));
    }
  }
}

export const sourceOf = (script: string, span: Span): Source => ({
  text: script.slice(span.start, span.end),
  toScript: (offset) => span.start + offset,
});

const VARIABLE = /\$\{([^}$ ]+)\}/g;
const SUBSTITUTION_DEPTH = 40;

/** Replaces `${name}` as text, before parsing, as Hive does. Unknown variables stay as they are. */
export function substitute(source: Source, lookUp: (name: string) => string | undefined, depth = 0): Source {
  const edits: { from: number; oldLength: number; newLength: number }[] = [];
  let length = source.text.length;
  const text = source.text.replace(VARIABLE, (whole, name: string, offset: number) => {
    const value = lookUp(name);
    if (value === undefined || value === whole) return whole;
    edits.push({ from: offset + length - source.text.length, oldLength: whole.length, newLength: value.length });
    length += value.length - whole.length;
    if (length > LIMITS.scriptLength) throw limitError("limit.scriptLength", { limit: LIMITS.scriptLength });
    return value;
  });
  if (edits.length === 0) return source;
  if (depth === SUBSTITUTION_DEPTH) throw semanticError("syntax.variableDepth", { limit: SUBSTITUTION_DEPTH });
  const toScript = (offset: number): number => {
    let shift = 0;
    for (const { from, oldLength, newLength } of edits) {
      if (offset <= from) break;
      if (offset < from + newLength) return source.toScript(from + shift);
      shift += oldLength - newLength;
    }
    return source.toScript(offset + shift);
  };
  return substitute({ text, toScript }, lookUp, depth + 1);
}
