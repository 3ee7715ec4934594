// Java's predefined character classes, as the insides of a JavaScript class. They are ASCII unless named otherwise.

export const LINE_ENDS = String.raw`\n\r\x85\u2028\u2029`;

const SPACE = String.raw`\t-\r\x20`;

export const SHORTHANDS: Record<string, string> = {
  d: "0-9",
  w: "a-zA-Z0-9_",
  s: SPACE,
  h: String.raw`\t\x20\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000`,
  v: String.raw`\n-\r\x85\u2028\u2029`,
};

const NAMED = new Map(
  Object.entries({
    Lower: "a-z",
    Upper: "A-Z",
    ASCII: String.raw`\x00-\x7f`,
    Alpha: "a-zA-Z",
    Digit: "0-9",
    Alnum: "a-zA-Z0-9",
    Punct: String.raw`\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e`,
    Graph: String.raw`\x21-\x7e`,
    Print: String.raw`\x20-\x7e`,
    Blank: String.raw`\t\x20`,
    Cntrl: String.raw`\x00-\x1f\x7f`,
    XDigit: "0-9a-fA-F",
    Space: SPACE,
    IsAlphabetic: String.raw`\p{Alphabetic}`,
    IsLetter: String.raw`\p{L}`,
    IsDigit: String.raw`\p{Nd}`,
    IsPunctuation: String.raw`\p{P}`,
  }),
);

/** The set that `\p{name}` stands for, if JavaScript has it. */
export function propertySet(name: string): string | undefined {
  if (NAMED.has(name)) return NAMED.get(name);
  const [, category, script] = /^(?:(?:Is|gc=)?([LMNPSZC][a-z]?)|(?:Is|sc=|script=)([A-Z][a-z]+))$/.exec(name) ?? [];
  const set = category ? `\\p{${category}}` : `\\p{Script=${script}}`;
  try {
    return new RegExp(set, "v").source;
  } catch {
    return undefined;
  }
}
