import hive from "hive-driver";
import type { Column, ColumnDesc, RowSet } from "hive-driver/dist/hive/Types";
import type { Cell, ResultColumn } from "../warehouse/outcome";

const typeIds: Record<string, number> = hive.thrift.TCLIService_types.TTypeId;
const typeNames = new Map(Object.entries(typeIds).map(([name, id]) => [id, name.replace(/_TYPE$/, "").toLowerCase()]));
const hiveSpellings: Record<string, string> = {
  null: "void",
  union: "uniontype",
  timestamplocaltz: "timestamp with local time zone",
};

/** HiveServer2 names a complex type without its elements: `array`, not `array<int>`. */
export function readColumn({ columnName, typeDesc }: ColumnDesc): ResultColumn {
  const entry = typeDesc.types[0]?.primitiveEntry;
  const name = typeNames.get(entry?.type ?? -1) ?? "unknown";
  // Thrift decodes maps as plain objects, whatever the driver declares.
  const qualifiers = (entry?.typeQualifiers?.qualifiers ?? {}) as Record<string, { i32Value?: number }>;
  const sizes = ["characterMaximumLength", "precision", "scale"].flatMap((key) => qualifiers[key]?.i32Value ?? []);
  return {
    name: columnName.slice(columnName.indexOf(".") + 1),
    type: (hiveSpellings[name] ?? name) + (sizes.length > 0 ? `(${sizes.join(",")})` : ""),
    family: familyOf(name),
  };
}

function familyOf(type: string): ResultColumn["family"] {
  if (type === "float" || type === "double") return "floating";
  return /int$|^decimal$/.test(type) ? "exact" : "other";
}

/** Turns a batch, which arrives column by column, into rows of printed cells. */
export function readRows(batch: RowSet | undefined): Cell[][] {
  const columns = (batch?.columns ?? []).map(readCells);
  return (columns[0] ?? []).map((_, row) => columns.map((cells) => cells[row] ?? null));
}

function readCells(column: Column): Cell[] {
  if (column.doubleVal) return printAll(column.doubleVal, printDouble);
  if (column.i64Val) return printAll(column.i64Val, printBigint);
  const { boolVal, byteVal, i16Val, i32Val, stringVal, binaryVal } = column;
  return printAll<unknown>(boolVal ?? byteVal ?? i16Val ?? i32Val ?? stringVal ?? binaryVal, String);
}

function printAll<T>({ values, nulls }: { values: T[]; nulls: Buffer }, print: (value: T) => string): Cell[] {
  return values.map((value, row) => (((nulls[row >> 3] ?? 0) >> (row & 7)) & 1 ? null : print(value)));
}

/** Thrift's Int64 loses digits as a number, but keeps its bytes. */
const printBigint = (value: unknown): string => String((value as { toBuffer(): Buffer }).toBuffer().readBigInt64BE());

/** As Java's `Double.toString`. A FLOAT arrives as the double nearest its printed form, so this prints it too. */
function printDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return "-0.0";
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-3 && size < 1e7)) return Number.isInteger(value) ? `${value}.0` : String(value);
  const shortest = value.toExponential();
  return (shortest.includes(".") ? shortest : value.toExponential(1)).replace(/e\+?/, "E");
}
