import { hostFunctions, type ByteRange, type HostResult } from "../functions/host";
import { encodeProblem } from "../functions/raise";
import { limitError, problemOf, type SqlError } from "../types/sql-error";

// The other side of this exchange is WebDB::Connection::CallScalarUDFFunction. It passes pointers as doubles.

interface Module {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
}

type PhysicalType = "INT32" | "DOUBLE" | "VARCHAR";

interface Vector {
  physicalType: PhysicalType;
  validityBuffer: number;
  dataBuffer: number;
  lengthBuffer: number;
}

interface Chunk {
  rows: number;
  args: Vector[];
  ret: { physicalType: PhysicalType };
}

type Reader = (row: number) => number | string | ByteRange | null;

/** JavaScript's own limits: the length of a string, the range of a date, the depth of the stack. */
const tooLarge = ({ message }: RangeError): SqlError => limitError("function.failed", { detail: message });

const SHORT_TEXT = 24;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

function decode(heap: Uint8Array, start: number, end: number): string {
  // For a short ASCII string a loop beats the call to TextDecoder.
  if (end - start <= SHORT_TEXT) {
    let text = "";
    let at = start;
    while (at < end && heap[at]! < 0x80) text += String.fromCharCode(heap[at++]!);
    if (at === end) return text;
  }
  return decoder.decode(heap.subarray(start, end));
}

/** Decodes again only when the bytes change, so that a constant argument costs next to nothing. */
function textReader(heap: Uint8Array, starts: Float64Array, lengths: Float64Array): (row: number) => string {
  let [text, lastStart, lastLength] = ["", 0, 0];
  return (row) => {
    const start = starts[row]! >>> 0;
    const length = lengths[row]! >>> 0;
    let same = length === lastLength;
    for (let at = 0; same && start !== lastStart && at < length; at++) same = heap[start + at] === heap[lastStart + at];
    if (!same) text = decode(heap, start, start + length);
    lastStart = start;
    lastLength = length;
    return text;
  };
}

function readerOf(heap: Uint8Array, pointers: Float64Array, vector: Vector, rows: number, asBytes = false): Reader {
  const valid = new Uint8Array(heap.buffer, pointers[vector.validityBuffer], rows);
  const View = vector.physicalType === "INT32" ? Int32Array : Float64Array;
  const data = new View(heap.buffer as ArrayBuffer, pointers[vector.dataBuffer], rows);
  if (vector.physicalType !== "VARCHAR") return (row) => (valid[row] ? data[row]! : null);
  const lengths = new Float64Array(heap.buffer, pointers[vector.lengthBuffer], rows);
  if (!asBytes) {
    const read = textReader(heap, data as Float64Array, lengths);
    return (row) => (valid[row] ? read(row) : null);
  }
  const range = { heap, start: 0, end: 0 };
  return (row) => {
    range.start = data[row]! >>> 0;
    range.end = range.start + (lengths[row]! >>> 0);
    return valid[row] ? range : null;
  };
}

function evaluate(heap: Uint8Array, pointers: Float64Array, { rows, args: [name, ...vectors] }: Chunk): HostResult[] {
  const results = new Array<HostResult>(rows);
  if (rows === 0) return results;
  const { run, bytes, nulls } = hostFunctions.get(readerOf(heap, pointers, name!, rows)(0) as string)!;
  const readers = vectors.map((vector) => readerOf(heap, pointers, vector, rows, bytes));
  const args = new Array<unknown>(readers.length);
  for (let row = 0; row < rows; row++) {
    let complete = true;
    for (let index = 0; index < readers.length; index++) {
      if ((args[index] = readers[index]!(row)) === null) complete = false;
    }
    results[row] = complete || nulls ? run(...(args as never[])) : null;
  }
  return results;
}

/** Allocating can move the heap, so take views of it only afterwards. */
function allocate(module: Module, size: number): number {
  const pointer = module._malloc(Math.max(size, 1)) >>> 0;
  if (pointer === 0) throw new Error("Out of Memory");
  return pointer;
}

// DuckDB copies string results and never frees them, so each call frees those of the one before.
const lastStrings = new WeakMap<Module, number>();

function writeStrings(module: Module, results: HostResult[]): [data: number, lengths: number] {
  module._free(lastStrings.get(module) ?? 0);
  lastStrings.delete(module);
  const rows = results.length;
  const texts = results.map((result) => String(result ?? ""));
  const block = allocate(module, 16 * rows + texts.reduce((size, text) => size + 3 * text.length, 0));
  lastStrings.set(module, block);
  const heap = module.HEAPU8;
  const table = new Float64Array(heap.buffer, block, 2 * rows);
  let end = block + 16 * rows;
  texts.forEach((text, row) => {
    let length = 0;
    while (length < text.length && text.charCodeAt(length) < 0x80) heap[end + length] = text.charCodeAt(length++);
    if (length < text.length) length = encoder.encodeInto(text, heap.subarray(end, end + 3 * text.length)).written;
    table[row] = end;
    table[rows + row] = length;
    end += length;
  });
  return [block, block + 8 * rows];
}

function writeNumbers(module: Module, results: HostResult[], type: PhysicalType): [data: number, lengths: number] {
  const View = type === "INT32" ? Int32Array : Float64Array;
  const pointer = allocate(module, View.BYTES_PER_ELEMENT * results.length);
  const data = new View(module.HEAPU8.buffer as ArrayBuffer, pointer, results.length);
  for (let row = 0; row < results.length; row++) data[row] = (results[row] ?? 0) as number;
  return [pointer, 0];
}

function writeResults(module: Module, results: HostResult[], type: PhysicalType): number {
  const [data, lengths] = type === "VARCHAR" ? writeStrings(module, results) : writeNumbers(module, results, type);
  const validity = allocate(module, results.length);
  const header = allocate(module, 24);
  const heap = module.HEAPU8;
  for (let row = 0; row < results.length; row++) heap[validity + row] = (results[row] ?? null) === null ? 0 : 1;
  new Float64Array(heap.buffer, header, 3).set([data, validity, lengths]);
  return header;
}

/** Runs one host function over a chunk of rows, reading DuckDB's vectors where they lie. */
export function callHostFunction(
  module: Module,
  response: number,
  _id: number,
  text: number,
  size: number,
  table: number,
  bytes: number,
): void {
  const respond = (...fields: number[]): void => new Float64Array(module.HEAPU8.buffer, response, 3).set(fields);
  try {
    const heap = module.HEAPU8;
    const chunk = JSON.parse(decode(heap, text, text + size)) as Chunk;
    const results = evaluate(heap, new Float64Array(heap.buffer, table, bytes / 8), chunk);
    respond(0, writeResults(module, results, chunk.ret.physicalType), 0);
  } catch (error) {
    const encoded = encoder.encode(encodeProblem(problemOf(error instanceof RangeError ? tooLarge(error) : error)));
    const pointer = allocate(module, encoded.length);
    module.HEAPU8.set(encoded, pointer);
    respond(1, pointer, encoded.length);
  }
}
