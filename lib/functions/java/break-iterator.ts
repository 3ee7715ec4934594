import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";

// The default rules of java.text.BreakIterator, which differ from those of Intl.Segmenter.

const CLOSING = String.raw`\p{Pe}\p{Pf}"'`;
const SPACE = String.raw`[\t\r\f\n\p{Zs}]`;
const OPENING = String.raw`(?:["']|[^\p{L}\p{N}\s${CLOSING}!?.])`;

const SENTENCE = new RegExp(
  String.raw`[^]*?(?:[!?][!?.${CLOSING}]*${SPACE}*|\.[.${CLOSING}]*(?:${SPACE}+(?=[^\P{L}\p{Ll}])|${SPACE}{2,}(?=\p{L})|${SPACE}*(?=${OPENING}+\p{L}))|$)`,
  "gu",
);

const WORD = String.raw`\p{L}+(?:[\p{Pd}\p{Pc}"'.]\p{L}+)*`;
const NUMBER = String.raw`\p{N}+(?:["',.]\p{N}+)*`;
const FROM_NUMBER = `(?:${NUMBER}${WORD})*(?:${NUMBER}[%&¢]?)?`;
const TOKEN = new RegExp(String.raw`(?=[\p{L}\p{N}])(?:${WORD})?${FROM_NUMBER}|[\p{Sc}#.]${FROM_NUMBER}`, "gu");

/** Marks, and scripts written without spaces, have rules of their own. */
const BEYOND =
  /[\p{M}\p{Cf}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u0964\u2027-\u2029\u3000-\u303f\uff00-\uffef]/u;

/** Java backs up in a way of its own from symbols that follow a full stop and lead to no letter. */
const LOOSE_SYMBOLS = new RegExp(
  String.raw`\.[.${CLOSING}]*${SPACE}*(?!["'])${OPENING}+(?!${OPENING}|\p{L})|\.[.${CLOSING}]*${SPACE}+["']+(?!${OPENING}|\p{L})`,
  "u",
);

/** The words of each sentence. */
export function sentenceWords(text: string): string[][] {
  const [beyond] = BEYOND.exec(text) ?? LOOSE_SYMBOLS.exec(text) ?? [];
  if (beyond) throw unsupported(message("function.withOption", { name: "sentences", option: beyond }));
  const sentences = text.match(SENTENCE)!.filter((sentence) => sentence !== "");
  return sentences.map((sentence) => (sentence.match(TOKEN) ?? []).filter((token) => /^[\p{L}\p{Nd}]/u.test(token)));
}
