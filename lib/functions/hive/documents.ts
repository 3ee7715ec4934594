import { STRING } from "../../types/sql-type";
import { structSql } from "../common/structs";
import { optional, parameter, repeated, scalar, table } from "../define";
import type { TableFunction } from "../definition";
import { host, memoized } from "../host";
import { trim } from "../java/double";
import { jsonText, parseJson, type Json } from "../java/json";
import { javaPattern } from "../java/regex";
import { text } from "./parameters";

// UDFJson: a key applied to an array is applied to each of its objects.
function member(value: Json, key: string): Json {
  if (value instanceof Map) return value.get(key) ?? null;
  const found = Array.isArray(value) ? value.flatMap((item) => (item instanceof Map ? (item.get(key) ?? []) : [])) : [];
  return found.length > 0 ? found : null;
}

function elements(value: Json, indexes: string[]): Json {
  let found = [value];
  for (const index of indexes) {
    const [start, end] = index === "*" ? [0, Infinity] : [Number(index), Number(index) + 1];
    found = found.flatMap((list) => (Array.isArray(list) ? list.slice(start, end) : []));
  }
  return found.length > 1 ? found : (found[0] ?? null);
}

const compilePath = memoized((path): ((root: Json) => Json) => {
  if (!/^\$($|[.[])/.test(path)) return () => null;
  const startsInArray = /^\$\.?\[/.test(path);
  const steps = path
    .split(".")
    .slice(path.startsWith("$[") ? 0 : 1)
    .map((step) => ({ key: /^[\w:\s-]+/.exec(step)?.[0], indexes: step.match(/(?<=\[)(\d+|\*)(?=\])/g) ?? [] }));
  return (root) => {
    const fits = Array.isArray(root) ? startsInArray || path === "$" : root instanceof Map && !startsInArray;
    return steps.reduce<Json>(
      (value, { key, indexes }, at) =>
        elements(at === 0 && startsInArray ? value : key ? member(value, key) : null, indexes),
      fits ? root : null,
    );
  };
});

const jsonAtPath = host("get_json_object", "VARCHAR", (json: string, path: string) =>
  jsonText(compilePath(path)(parseJson(json))),
);

const jsonField = host("json_field", "VARCHAR", (json: string, key: string) => {
  const root = parseJson(json);
  return root instanceof Map ? jsonText(root.get(key) ?? null) : null;
});

// java.net.URL, which unlike JavaScript's URL changes nothing but the case of the protocol.
const URL_PARTS = /^(https?|ftp|file|jar|mailto):(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#([^]*))?$/i;
const AUTHORITY_PARTS = /^(?:([^@]*)@)?(\[[^\]]*\]|[^:]*)(?::\d*)?$/;

function urlPart(url: string, part: string, key?: string): string | undefined {
  const [, protocol, authority, path, query, reference] = URL_PARTS.exec(trim(url)) ?? [];
  const [, user, hostName] = AUTHORITY_PARTS.exec(authority ?? "") ?? [];
  if (protocol === undefined || hostName === undefined) return undefined;
  if (key !== undefined) {
    const pattern = javaPattern(`(&|^)${key}=([^&]*)`);
    return part === "QUERY" && query !== undefined && pattern.test(query) ? pattern.extract(query, 2) : undefined;
  }
  const file = query === undefined ? path : `${path}?${query}`;
  const parts = {
    HOST: hostName,
    PATH: path,
    QUERY: query,
    REF: reference,
    FILE: file,
    AUTHORITY: authority,
    USERINFO: user,
  };
  return part === "PROTOCOL" ? protocol.toLowerCase() : new Map(Object.entries(parts)).get(part);
}

const urlPartSql = host("parse_url", "VARCHAR", urlPart);
const urlTuplePart = host("parse_url_part", "VARCHAR", (url: string, part: string) =>
  part.startsWith("QUERY:") ? urlPart(url, "QUERY", part.slice("QUERY:".length)) : urlPart(url, part),
);

const string = parameter((type) => type.kind === "string", STRING);

const tuple = (signature: string, help: string, part: (whole: string, name: string) => string): TableFunction =>
  table({
    signature,
    help,
    takes: [string, repeated(string)],
    resolve: (_, _whole, ...names) => ({
      columns: names.map((_name, index) => ({ name: `c${index}`, type: STRING })),
      sql: (whole, ...parts) => `[${structSql(parts.map((name) => part(whole, name)))}]`,
    }),
  });

export const documentFunctions = [
  scalar({
    signature: "get_json_object(json, path)",
    help: "The value at a path such as '$.items[0].name', as text.",
    takes: [text, text],
    returns: STRING,
    sql: jsonAtPath,
  }),
  scalar({
    signature: "parse_url(url, part[, key])",
    help: "A URL’s HOST, PATH, QUERY, REF, PROTOCOL, FILE, AUTHORITY or USERINFO, or one key of its QUERY.",
    takes: [text, text, optional(text)],
    returns: STRING,
    sql: urlPartSql,
  }),
  tuple("json_tuple(json, key, …)", "One row, with a column for each top-level key.", jsonField),
  tuple(
    "parse_url_tuple(url, part, …)",
    "One row, with a column for each part. 'QUERY:key' gives one key.",
    urlTuplePart,
  ),
];
