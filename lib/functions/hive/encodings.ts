import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { BIGINT, BINARY, INT, isInteger, isText, STRING } from "../../types/sql-type";
import { anything, constant, literal, optional, parameter, repeated, scalar, type Call } from "../define";
import type { Argument, ScalarFunction } from "../definition";
import { bytesOf, host, type ByteRange } from "../host";
import { bucketHashSql } from "./bucket-hash";
import { fromBase64Sql } from "./fields";
import { wrapSql } from "./integers";
import { bigint, binary, int, onlyText, text } from "./parameters";
import { utf8Sql } from "./print";

/** Bytes as they are, and anything that can be text as text. */
const bytes = parameter((type) => type.kind === "binary" || text.accepts(type, { type }));
const bytesType = ({ type }: Argument): typeof STRING => (type.kind === "binary" ? BINARY : STRING);

const digest = (name: string, synonyms: string[], help: string): ScalarFunction =>
  scalar({
    signature: `${name}(text)`,
    synonyms,
    help,
    takes: [bytes],
    resolve: (_, value) => ({ params: [bytesType(value)], returns: STRING, sql: (s) => `${name}(${s})` }),
  });

const hash = (name: string, version: 1 | 2, help: string): ScalarFunction =>
  scalar({
    signature: `${name}(a, b, …)`,
    help,
    takes: [optional(repeated(anything))],
    resolve: (_, ...args) => ({
      returns: INT,
      sql: (...values) =>
        bucketHashSql(
          values.map((sql, index) => ({ sql, type: args[index]!.type })),
          version,
        ),
    }),
  });

const crc32 = host(
  "crc32",
  "DOUBLE",
  (range: ByteRange) => {
    let crc = -1;
    for (const byte of bytesOf(range)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
  },
  { bytes: true },
);

const firstByte = host(
  "ascii",
  "INTEGER",
  ({ heap, start, end }: ByteRange) => (start < end ? (heap[start]! << 24) >> 24 : 0),
  {
    bytes: true,
  },
);

// UDFConv reads digits up to the first wrong one, as an unsigned 64-bit number. A negative base asks for a sign.
const convertBase = host("conv", "VARCHAR", (written: string, from: number, to: number) => {
  if (written === "" || [from, Math.abs(to)].some((base) => base < 2 || base > 36)) return null;
  const [isNegative, largest] = [written.startsWith("-"), 2n ** 64n - 1n];
  let signed = 0n;
  for (const character of written.slice(isNegative ? 1 : 0)) {
    const digit = parseInt(character, from);
    if (Number.isNaN(digit)) break;
    const next = signed * BigInt(from) + BigInt(digit);
    signed = next > largest ? -1n : BigInt.asIntN(64, next);
    if (next > largest) break;
  }
  if (to > 0)
    return BigInt.asUintN(64, isNegative ? (signed < 0n ? -1n : -signed) : signed)
      .toString(to)
      .toUpperCase();
  return `${isNegative || signed < 0n ? "-" : ""}${(signed < 0n ? -signed : signed).toString(-to).toUpperCase()}`;
});

function requireUtf8(call: Call, charset: Argument): void {
  const option = literal(call, charset);
  if (!/^utf-?8$/i.test(option)) throw unsupported(message("function.withOption", { name: call.name, option }));
}

const unsignedSql = (sql: string): string => `CAST(CAST(${sql} AS HUGEINT) & ${2n ** 64n - 1n} AS UBIGINT)`;

export const encodingFunctions = [
  hash("hash", 1, "The hash by which tables of bucketing version 1 place a row."),
  hash("murmur_hash", 2, "The hash by which tables of bucketing version 2 place a row."),
  digest("md5", [], "The MD5 digest, in hexadecimal."),
  digest("sha1", ["sha"], "The SHA-1 digest, in hexadecimal."),
  scalar({
    signature: "sha2(text, bits)",
    help: "The SHA-256 digest, in hexadecimal. bits is 256 or 0.",
    takes: [parameter((type) => isText(type) || type.kind === "binary"), int],
    resolve(call, value, bits) {
      const option = bits.literal === null ? "" : constant(call, bits);
      if (["224", "384", "512"].includes(option))
        throw unsupported(message("function.withOption", { name: call.name, option }));
      const digestName = { 0: "sha256", 1: "sha1", 256: "sha256" }[Number(option || NaN)];
      const sql = (s: string): string => (digestName ? `${digestName}(${s})` : "CAST(NULL AS VARCHAR)");
      return { params: [bytesType(value)], returns: STRING, sql };
    },
  }),
  scalar({
    signature: "crc32(text)",
    help: "The CRC-32 checksum.",
    takes: [bytes],
    resolve: (_, value) => ({ params: [bytesType(value)], returns: BIGINT, sql: (s) => `CAST(${crc32(s)} AS BIGINT)` }),
  }),
  scalar({
    signature: "hex(x)",
    help: "An integer, or the bytes of a string, in hexadecimal.",
    takes: [bytes],
    resolve: (_, value) =>
      isInteger(value.type)
        ? { returns: STRING, sql: (x) => `hex(${unsignedSql(x)})` }
        : { params: [bytesType(value)], returns: STRING, sql: (s) => `hex(${s})` },
  }),
  scalar({
    signature: "unhex(text)",
    help: "The bytes that hexadecimal digits stand for.",
    takes: [text],
    returns: BINARY,
    sql: (s) => `CASE WHEN regexp_full_match(${s}, '[0-9a-fA-F]*') THEN unhex(${s}) END`,
  }),
  scalar({
    signature: "bin(n)",
    help: "n in binary.",
    takes: [bigint],
    returns: STRING,
    sql: (n) => `bin(${unsignedSql(n)})`,
  }),
  scalar({
    signature: "conv(number, from_base, to_base)",
    help: "A whole number rewritten in another base, from 2 to 36.",
    takes: [text, int, int],
    returns: STRING,
    sql: convertBase,
  }),
  scalar({
    signature: "base64(binary)",
    help: "Bytes as Base64.",
    takes: [binary],
    returns: STRING,
    sql: (b) => `to_base64(${b})`,
  }),
  scalar({
    signature: "unbase64(text)",
    help: "The bytes that Base64 text stands for.",
    takes: [text],
    returns: BINARY,
    sql(s) {
      // Stray characters are skipped, and so is a last one that cannot make a byte.
      const digits = `regexp_replace(translate(split_part(${s}, '=', 1), '-_', '+/'), '[^A-Za-z0-9+/]', '', 'g')`;
      const whole = fromBase64Sql(`regexp_replace(${digits}, '^((.{4})*).$', '\\1')`);
      return `CASE WHEN ${s} IS NOT NULL THEN ${whole} END`;
    },
  }),
  scalar({
    signature: "encode(text, 'UTF-8')",
    help: "The bytes of the text.",
    takes: [onlyText, onlyText],
    resolve(call, _, charset) {
      requireUtf8(call, charset);
      return { returns: BINARY, sql: (s) => `encode(${s})` };
    },
  }),
  scalar({
    signature: "decode(binary, 'UTF-8')",
    help: "The text that the bytes stand for.",
    takes: [binary, onlyText],
    resolve(call, _, charset) {
      requireUtf8(call, charset);
      return { returns: STRING, sql: (b) => utf8Sql(b) };
    },
  }),
  scalar({
    signature: "ascii(text)",
    help: "The first byte of the text, as a signed number.",
    takes: [text],
    returns: INT,
    sql: firstByte,
  }),
  scalar({
    signature: "chr(n)",
    help: "The character whose code is n modulo 256.",
    takes: [
      parameter(
        (type) => isText(type) || isInteger(type) || ["decimal", "float", "double"].includes(type.kind),
        BIGINT,
      ),
    ],
    returns: STRING,
    sql: (n) => `CASE WHEN ${n} < 0 OR ${wrapSql(n, "smallint")} < 0 THEN '' ELSE chr(CAST(${n} % 256 AS INTEGER)) END`,
  }),
];
