import { runtimeError } from "../../types/sql-error";
import { memoized } from "../host";
import { LINE_ENDS } from "./regex-sets";
import { BEFORE_LAST_LINE_END, RegexTranslator } from "./regex-translator";

type Groups = Record<string, string | undefined>;

/** A java.util.regex.Pattern. Throws for a pattern that is wrong, or that JavaScript cannot match in the same way. */
export class JavaPattern {
  private readonly translator: RegexTranslator;
  private readonly source: string;
  private readonly anywhere: RegExp;
  private readonly whole: RegExp;
  private readonly parseReplacement = memoized((replacement) => this.replacementParts(replacement));

  constructor(pattern: string) {
    this.translator = new RegexTranslator(pattern);
    const source = (this.source = this.translator.translate());
    try {
      this.anywhere = new RegExp(source, "gv");
      this.whole = new RegExp(`^(?:${source})$`, "v");
    } catch {
      this.translator.fail();
    }
  }

  get groupCount(): number {
    return this.translator.groupCount;
  }

  /** The pattern for DuckDB's RE2, good only for telling whether there is a match. Undefined if RE2 lacks something. */
  get forRe2(): string | undefined {
    const endsAtLineEnd = this.source.endsWith(BEFORE_LAST_LINE_END);
    const source = endsAtLineEnd
      ? `${this.source.slice(0, -BEFORE_LAST_LINE_END.length)}(?:\\r\\n|[${LINE_ENDS}])?\\z`
      : this.source;
    const plain = source.replace(/\(\?<g\d+>/g, "(?:").replace(/\\u(?:\{(\w+)\}|(\w{4}))/g, "\\x{$1$2}");
    // Lookarounds, references, properties, nested classes, surrogates, and counts that RE2 may find too large.
    const isBeyond = /\(\?[=!<]|\\[kp]|\[[^\]]*\[|\\x\{d[89a-f]\w\w\}|\)\{(\d+,)?\d{3}|\}\??\)+\{/.test(plain);
    return isBeyond ? undefined : plain;
  }

  private find(text: string, from: number): RegExpExecArray | null {
    this.anywhere.lastIndex = from;
    return this.anywhere.exec(text);
  }

  private findNext(text: string, { index, 0: found }: RegExpExecArray): RegExpExecArray | null {
    return this.find(text, index + (found.length || ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1)));
  }

  private checkGroup(group: number): number {
    if (!(group >= 0 && group <= this.groupCount)) throw runtimeError("function.noGroup", { group: String(group) });
    return group;
  }

  private group(match: RegExpExecArray, group: number): string | undefined {
    return group === 0 ? match[0] : (match.groups as Groups)[`g${group}`];
  }

  test(text: string): boolean {
    this.anywhere.lastIndex = 0;
    return this.anywhere.test(text);
  }

  /** The groups from 1 on, if the pattern matches the whole text. */
  matchWhole(text: string): (string | undefined)[] | undefined {
    const match = this.whole.exec(text);
    return match ? Array.from({ length: this.groupCount }, (_, index) => this.group(match, index + 1)) : undefined;
  }

  /** A group of the first match: empty if nothing matches, and undefined if the group took no part. */
  extract(text: string, group: number): string | undefined {
    const match = this.find(text, 0);
    return match ? this.group(match, this.checkGroup(group)) : "";
  }

  /** Text to copy, and the numbers of groups to fill in. */
  private replacementParts(replacement: string): (string | number)[] {
    return [...replacement.matchAll(/\\([^])|\$(\d+)|\$\{(\w+)\}|([^\\$]+)|[^]/g)].flatMap(
      ([, escape, digits, name, text]) => {
        if (escape ?? text) return [(escape ?? text)!];
        const named = name === undefined ? undefined : this.translator.groupNumbers.get(name);
        if (named) return [named];
        if (!digits) throw runtimeError("function.badReplacement", { value: replacement });
        let length = 1;
        while (length < digits.length && Number(digits.slice(0, length + 1)) <= this.groupCount) length++;
        return [this.checkGroup(Number(digits.slice(0, length))), digits.slice(length)];
      },
    );
  }

  replaceAll(text: string, replacement: string): string {
    let [result, end] = ["", 0];
    for (let match = this.find(text, 0); match; match = this.findNext(text, match)) {
      result += text.slice(end, match.index);
      for (const part of this.parseReplacement(replacement)) {
        result += typeof part === "string" ? part : (this.group(match, part) ?? "");
      }
      end = match.index + match[0].length;
    }
    return result + text.slice(end);
  }

  /** At most `limit` parts, keeping empty ones at the end. */
  split(text: string, limit = Infinity): string[] {
    const parts: string[] = [];
    let end = 0;
    for (let match = this.find(text, 0); match && parts.length < limit - 1; match = this.findNext(text, match)) {
      if (match.index + match[0].length === 0) continue;
      parts.push(text.slice(end, match.index));
      end = match.index + match[0].length;
    }
    return [...parts, text.slice(end)];
  }
}

export const javaPattern = memoized((pattern) => new JavaPattern(pattern));
