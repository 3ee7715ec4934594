import type { Environment } from "../plan/environment";
import { SETTINGS, type SettingName } from "../plan/settings";
import { grammars, keywordsOf } from "../sql/grammar";
import { allColumns, ownsFiles, tablesIn, type Table, type View } from "../storage/catalog";
import { allFiles, type FileStore, type Located } from "../storage/file-store";
import type { Dialect } from "../types/dialect";
import { message } from "../types/message";
import { typeName } from "../types/sql-type";
import type { FileSummary, Outcome, Summary, TableSummary } from "./outcome";
import type { State } from "./state";

function summarizeTable(table: Table | View, database: string): TableSummary {
  return {
    database,
    name: table.name,
    kind: table.kind === "view" ? "view" : ownsFiles(table) ? "managed" : "external",
    location: table.kind === "view" ? undefined : table.location,
    columns: allColumns(table).map(({ name, type }, index) => ({
      name,
      type: typeName(type),
      partition: index >= table.columns.length,
    })),
    partitions: table.kind === "view" ? 0 : table.partitions.length,
  };
}

export function summarize(
  { catalog, database, settings }: State,
  { library, semantics, temporaryFunctions }: Environment,
  dialect: Dialect,
): Summary {
  const namespaces = semantics.externalSchemas
    ? [...catalog.schemas]
    : [...catalog.databases.keys()].map((name) => [name, name] as const);
  const settingNames = grammars[dialect].commands.has("SET") ? (Object.keys(SETTINGS) as SettingName[]) : [];
  return {
    currentDatabase: semantics.externalSchemas ? "public" : database,
    tables: namespaces.flatMap(([name, target]) =>
      tablesIn(catalog, target).map((table) => summarizeTable(table, name)),
    ),
    functions: [...library.functions, ...temporaryFunctions].flatMap(([name, definition]) => {
      if (definition.kind === "macro")
        return [
          {
            name,
            signature: `${name}(${definition.parameters.map((parameter) => parameter.name).join(", ")})`,
            help: "",
          },
        ];
      return definition.signature ? [{ name, signature: definition.signature, help: definition.help ?? "" }] : [];
    }),
    settings: settingNames.map((name) => ({
      name,
      value: settings.get(name) ?? String(SETTINGS[name].initial),
      help: message(`setting.${name}`),
    })),
    keywords: keywordsOf(grammars[dialect]),
  };
}

export const summarizeFile = ({ path, file }: Located): FileSummary => ({ path, bytes: file.size });

export function fileChanges(before: FileStore, after: FileStore): Outcome["files"] {
  if (before === after) return undefined;
  const onlyIn = (files: Located[], otherFiles: Located[]): FileSummary[] => {
    const others = new Map(otherFiles.map(({ path, file }) => [path, file]));
    return files.filter(({ path, file }) => others.get(path) !== file).map(summarizeFile);
  };
  const [old, current] = [allFiles(before), allFiles(after)];
  const changes = { added: onlyIn(current, old), removed: onlyIn(old, current) };
  return changes.added.length + changes.removed.length > 0 ? changes : undefined;
}
