import { message } from "../../types/message";
import { semanticError, unsupported } from "../../types/sql-error";
import type { Cursor } from "../cursor";
import type { ColumnDefinition, FileFormat, PartitionSpec, Properties, StorageClause } from "../statement";
import { parseType } from "../types";

const COMPARISONS = ["=", "<", "<=", ">", ">=", "<>", "!="];

const FORMAT_OF_INPUT_CLASS: Record<string, FileFormat> = {
  TextInputFormat: "textfile",
  SequenceFileInputFormat: "sequencefile",
  RCFileInputFormat: "rcfile",
  OrcInputFormat: "orc",
  MapredParquetInputFormat: "parquet",
  AvroContainerInputFormat: "avro",
};

export const parseIfNotExists = (cursor: Cursor): boolean => cursor.accept("IF", "NOT", "EXISTS");
export const parseIfExists = (cursor: Cursor): boolean => cursor.accept("IF", "EXISTS");

/** The string after these keywords, if they come next. */
export const stringAfter = (cursor: Cursor, ...keys: string[]): string | undefined =>
  cursor.accept(...keys) ? cursor.string() : undefined;

export function parseProperties(cursor: Cursor): Properties {
  return Object.fromEntries(
    cursor.bracketedList(() => {
      const name = cursor.string();
      cursor.expect("=");
      return [name, cursor.string()];
    }),
  );
}

export const propertiesAfter = (cursor: Cursor, ...keys: string[]): Properties =>
  cursor.accept(...keys) ? parseProperties(cursor) : {};

export function parseColumn(cursor: Cursor): ColumnDefinition {
  const constraints = ["PRIMARY KEY", "FOREIGN KEY", "CONSTRAINT", "UNIQUE"];
  cursor.refuse(constraints);
  const column = { ...cursor.identifier(), type: parseType(cursor) };
  cursor.refuse([...constraints, "NOT NULL", "DEFAULT", "CHECK", "REFERENCES"]);
  return { ...column, comment: stringAfter(cursor, "COMMENT") };
}

export const parseColumns = (cursor: Cursor): ColumnDefinition[] => cursor.bracketedList(() => parseColumn(cursor));

function parsePartitionValue(cursor: Cursor): string {
  if (cursor.acceptOne("DATE", "TIMESTAMP") || cursor.peek().kind === "string") return cursor.string();
  const truth = cursor.acceptOne("TRUE", "FALSE");
  if (truth) return truth.toLowerCase();
  cursor.refuse(["CURRENT_DATE", "CURRENT_TIMESTAMP"], "PARTITION … = ");
  const sign = cursor.accept("-") ? "-" : "";
  if (cursor.peek().kind !== "number") throw cursor.unexpected("string");
  return sign + cursor.next().text;
}

export function parsePartitionSpec(cursor: Cursor, allowComparisons = false): PartitionSpec {
  return cursor.bracketedList(() => {
    const column = cursor.identifier();
    const operator = cursor.acceptOne(...(allowComparisons ? COMPARISONS : ["="]));
    return { column, operator: operator?.replace("!=", "<>") ?? "=", value: operator && parsePartitionValue(cursor) };
  });
}

export const parseOptionalPartition = (cursor: Cursor): PartitionSpec | undefined =>
  cursor.accept("PARTITION") ? parsePartitionSpec(cursor) : undefined;

function parseDelimited(cursor: Cursor): Properties {
  const field = stringAfter(cursor, "FIELDS", "TERMINATED", "BY");
  const escape = field === undefined ? undefined : stringAfter(cursor, "ESCAPED", "BY");
  const collection = stringAfter(cursor, "COLLECTION", "ITEMS", "TERMINATED", "BY");
  const mapKey = stringAfter(cursor, "MAP", "KEYS", "TERMINATED", "BY");
  const linesAt = cursor.peek();
  const line = stringAfter(cursor, "LINES", "TERMINATED", "BY");
  if (line !== undefined && line !== "\n" && line !== "10") {
    throw semanticError("syntax.lineTerminator", {}, { span: cursor.spanFrom(linesAt) });
  }
  const properties = {
    "field.delim": field,
    "serialization.format": field,
    "escape.delim": escape,
    "collection.delim": collection,
    "mapkey.delim": mapKey,
    "line.delim": line,
    "serialization.null.format": stringAfter(cursor, "NULL", "DEFINED", "AS"),
  };
  return Object.fromEntries(
    Object.entries(properties).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export function parseFileFormat(cursor: Cursor): FileFormat {
  const first = cursor.peek();
  const inputClass = stringAfter(cursor, "INPUTFORMAT");
  if (inputClass === undefined) {
    const name = cursor.expectOne(
      "TEXTFILE",
      "SEQUENCEFILE",
      "RCFILE",
      "ORC",
      "PARQUET",
      "AVRO",
      "JSONFILE",
      "ORCFILE",
      "PARQUETFILE",
    );
    return name.toLowerCase().replace(/^(orc|parquet)file$/, "$1") as FileFormat;
  }
  cursor.expect("OUTPUTFORMAT");
  cursor.string();
  const className = inputClass.slice(inputClass.lastIndexOf(".") + 1);
  if (!Object.hasOwn(FORMAT_OF_INPUT_CLASS, className)) {
    throw unsupported(`INPUTFORMAT ${inputClass}`, { span: cursor.spanFrom(first), hint: message("syntax.hint.java") });
  }
  return FORMAT_OF_INPUT_CLASS[className]!;
}

export function parseSerde(cursor: Cursor): StorageClause {
  return { serde: cursor.string(), serdeProperties: propertiesAfter(cursor, "WITH", "SERDEPROPERTIES") };
}

/** [ROW FORMAT …] [STORED AS …] */
export function parseStorage(cursor: Cursor): StorageClause {
  const first = cursor.peek();
  let storage: StorageClause = { serdeProperties: {} };
  if (cursor.accept("ROW", "FORMAT")) {
    const delimited = cursor.expectOne("DELIMITED", "SERDE") === "DELIMITED";
    storage = delimited ? { serdeProperties: parseDelimited(cursor) } : parseSerde(cursor);
  }
  cursor.refuse(["STORED BY"]);
  if (cursor.accept("STORED", "AS")) storage.fileFormat = parseFileFormat(cursor);
  return first === cursor.peek() ? storage : { ...storage, span: cursor.spanFrom(first) };
}
