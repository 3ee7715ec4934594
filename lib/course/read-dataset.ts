import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { isNode, LineCounter, parseDocument, type Document } from "yaml";
import { z } from "zod";
import { DIALECTS } from "../types/dialect";
import { t } from "../types/message";
import { semanticError } from "../types/sql-error";
import type { Dataset } from "../warehouse/dataset";

const MANIFEST = "dataset.yaml";

// A name becomes both a file name and an SQL identifier.
const identifier = z.string().regex(/^[a-z][a-z0-9_]*$/, t("dataset.badName"));
const text = z.string().min(1);
const dialect = z.enum(DIALECTS);

const tableSchema = z.strictObject({
  name: identifier,
  delimiter: z.string().length(1).default(","),
  scale: z.int().positive().default(1),
  growing: z.array(z.strictObject({ column: identifier, hot: z.array(z.string()).default([]) })).default([]),
  dialects: z
    .partialRecord(dialect, z.strictObject({ location: text, register: text }))
    .refine((dialects) => Object.keys(dialects).length > 0, t("dataset.noDialect")),
});

const manifestSchema = z
  .strictObject({
    description: text,
    seed: z.int(),
    views: z.array(identifier).default([]),
    prepare: z.partialRecord(dialect, text).default({}),
    tables: z.array(tableSchema).min(1),
  })
  .superRefine(({ views, tables }, context) => {
    const seen = new Set<string>();
    const claim = (name: string, path: PropertyKey[]): void => {
      if (seen.has(name)) context.addIssue({ code: "custom", path, message: t("dataset.repeatedName", { name }) });
      seen.add(name);
    };
    views.forEach((name, index) => claim(name, ["views", index]));
    tables.forEach(({ name }, index) => claim(name, ["tables", index, "name"]));
  });

/** Reads `dataset.yaml`, and `NAME.sql` beside it for each view and table. The folder's name is the data set's. */
export async function readDataset(folder: string): Promise<Dataset> {
  const { views, tables, ...manifest } = await readManifest(join(folder, MANIFEST));
  const query = (name: string): Promise<string> => readText(join(folder, `${name}.sql`));
  return {
    name: basename(resolve(folder)),
    ...manifest,
    views: await Promise.all(views.map(async (name) => ({ name, sql: await query(name) }))),
    tables: await Promise.all(tables.map(async (table) => ({ ...table, generator: await query(table.name) }))),
  };
}

async function readManifest(file: string): Promise<z.output<typeof manifestSchema>> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readText(file), { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

  const [malformed] = document.errors;
  if (malformed) {
    throw semanticError("dataset.badYaml", { file, line: lineAt(malformed.pos[0]), detail: malformed.message });
  }
  const parsed = manifestSchema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;

  const issue = parsed.error.issues[0]!;
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]!] : issue.path;
  const field = path.join(".") || MANIFEST;
  throw semanticError("dataset.badField", {
    file,
    line: lineAt(offsetOf(document, path)),
    field,
    detail: issue.message,
  });
}

/** Where a field starts or, if it is missing, where its nearest parent does. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const node = document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

function readText(file: string): Promise<string> {
  return readFile(file, "utf8").catch((error: Error) => {
    throw semanticError("dataset.unreadable", { file, detail: error.message });
  });
}
