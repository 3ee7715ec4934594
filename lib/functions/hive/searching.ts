import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { arrayOf, INT, STRING } from "../../types/sql-type";
import { optional, repeated, scalar } from "../define";
import type { Argument } from "../definition";
import { host, listText } from "../host";
import { sentenceWords } from "../java/break-iterator";
import { comparisonType, meetAll, typesOf } from "./coercion";
import { asInt, asText, int, onlyText, primitive, text } from "./parameters";

const interleaved = host("interleave", "VARCHAR", (s: string, filler: string) => ["", ...s, ""].join(filler));

const beforeDelimiter = host("substring_index", "VARCHAR", (s: string, delimiter: string, count: number) => {
  if (delimiter === "" || count === 0) return "";
  let at = count > 0 ? -1 : s.length;
  for (let found = 0; found < Math.abs(count); found++) {
    at = count > 0 ? s.indexOf(delimiter, at + 1) : at === 0 ? -1 : s.lastIndexOf(delimiter, at - 1);
    if (at < 0) return s;
  }
  // Counting back, Hive skips one character however long the delimiter is.
  return count > 0 ? s.slice(0, at) : s.slice(at + 1);
});

const editDistance = host("levenshtein", "INTEGER", (a: string, b: string) => {
  let costs = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j]! + 1, costs[j + 1]! + 1, costs[j]! + (a[i] === b[j] ? 0 : 1)));
    costs = next;
  }
  return costs[b.length];
});

const sentences = host("sentences", "VARCHAR", (s: string) => `[${sentenceWords(s).map(listText).join(",")}]`);

const SOUND_OF_LETTER = "01230120022455012623010202";

const soundex = host("soundex", "VARCHAR", (s: string) => {
  const [, letters = "", unmapped] = /^([A-Z]*)(.?)/.exec(s.replace(/\P{L}/gu, "").toUpperCase())!;
  const sounded = letters.replace(/(?!^)[HW]/g, "");
  const sounds = sounded
    .replace(/./g, (letter) => SOUND_OF_LETTER[letter.charCodeAt(0) - 65]!)
    .replace(/(.)\1+/g, "$1");
  const code = letters.slice(0, 1) + sounds.slice(1).replaceAll("0", "");
  if (unmapped && code.length < 4) return null;
  return code && `${code}000`.slice(0, 4);
});

export const searchFunctions = [
  scalar({
    signature: "instr(text, part)",
    help: "Where part first occurs, counting from 1, or 0.",
    takes: [asText, asText],
    returns: INT,
    sql: (s, part) => `CAST(CASE WHEN ${part} = '' THEN sign(strlen(${s})) ELSE instr(${s}, ${part}) END AS INTEGER)`,
  }),
  scalar({
    signature: "locate(part, text[, start])",
    synonyms: ["position"],
    help: "Where part first occurs from start on, counting from 1, or 0.",
    takes: [asText, asText, optional(asInt)],
    returns: INT,
    sql(part, s, start) {
      if (!start) return `CAST(instr(${s}, ${part}) AS INTEGER)`;
      const found = `nullif(instr(substr(${s}, ${start}), ${part}), 0) + ${start} - 1`;
      return `CAST(CASE WHEN ${part} IS NULL OR ${s} IS NULL THEN NULL
        WHEN ${start} BETWEEN 1 AND strlen(${s}) + 1 THEN CASE WHEN ${part} = '' THEN 1 ELSE coalesce(${found}, 0) END ELSE 0 END AS INTEGER)`;
    },
  }),
  scalar({
    signature: "replace(text, old, new)",
    help: "The text with every old replaced by new.",
    takes: [text, text, text],
    returns: STRING,
    sql: (s, old, now) => `CASE WHEN ${old} = '' THEN ${interleaved(s, now)} ELSE replace(${s}, ${old}, ${now}) END`,
  }),
  scalar({
    signature: "translate(text, from, to)",
    help: "Replaces each character of from by the one in the same place in to, or drops it.",
    takes: [onlyText, onlyText, onlyText],
    returns: STRING,
    sql: (s, from, to) => `translate(${s}, ${from}, ${to})`,
  }),
  scalar({
    signature: "substring_index(text, delimiter, n)",
    help: "The text before occurrence n of the delimiter. A negative n counts from the end and keeps what follows.",
    takes: [onlyText, onlyText, int],
    returns: STRING,
    sql: (s, delimiter, n) => `CASE WHEN ${s} = '' THEN '' ELSE ${beforeDelimiter(s, delimiter, n)} END`,
  }),
  scalar({
    signature: "find_in_set(item, list)",
    help: "The item’s place in a comma-separated list, counting from 1, or 0.",
    takes: [text, text],
    returns: INT,
    sql: (item, list) =>
      `CASE WHEN ${item} IS NOT NULL AND ${list} IS NOT NULL THEN coalesce(list_position(string_split(${list}, ','), ${item}), 0) END`,
  }),
  scalar({
    signature: "field(x, a, b, …)",
    help: "The place of x among the other arguments, counting from 1, or 0.",
    takes: [primitive, repeated(primitive)],
    resolve(call, ...args) {
      const type = meetAll(call, typesOf(args), comparisonType);
      // Hive compares without converting, so a value of another type never matches.
      const sameKind = (index: number): boolean => args[index + 1]!.type.kind === args[0]!.type.kind;
      return {
        params: args.map(() => type),
        returns: INT,
        sql: (x, ...others) =>
          `CASE ${others.map((other, index) => `WHEN ${sameKind(index)} AND ${x} = ${other} THEN ${index + 1}`).join(" ")} ELSE 0 END`,
      };
    },
  }),
  scalar({
    signature: "elt(n, a, b, …)",
    help: "Argument n of those that follow, as text.",
    takes: [asInt, repeated(asText)],
    returns: STRING,
    sql: (n, ...items) => `CASE WHEN ${n} > 0 THEN [${items.join(", ")}][${n}] END`,
  }),
  scalar({
    signature: "sentences(text)",
    help: "An array of sentences, each an array of its words.",
    takes: [asText, optional(onlyText), optional(onlyText)],
    resolve(call, _, language?: Argument) {
      if (language) throw unsupported(message("function.withArguments", { name: call.name }));
      return { returns: arrayOf(arrayOf(STRING)), sql: (s) => `CAST(${sentences(s)} AS VARCHAR[][])` };
    },
  }),
  scalar({
    signature: "levenshtein(a, b)",
    help: "The fewest single-character edits that turn a into b.",
    takes: [onlyText, onlyText],
    returns: INT,
    sql: editDistance,
  }),
  scalar({
    signature: "soundex(text)",
    help: "A four-character code for how an English name sounds.",
    takes: [onlyText],
    returns: STRING,
    sql: soundex,
  }),
];
