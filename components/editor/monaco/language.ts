import { editor, languages, Range } from "monaco-editor/editor";
import type { Completion } from "../../../lib/course/completions";
import type { Span } from "../../../lib/types/span";
import type { EditorOptions } from "../editor-api";

export const LANGUAGE = "warehouse-sql";

/** Monaco has one provider for a language, but each cell has its own catalog. */
export const completers = new WeakMap<editor.ITextModel, EditorOptions["complete"]>();

export const rangeOf = (model: editor.ITextModel, { start, end }: Span): Range =>
  Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));

const KINDS: Record<Completion["kind"], languages.CompletionItemKind> = {
  table: languages.CompletionItemKind.Struct,
  column: languages.CompletionItemKind.Field,
  function: languages.CompletionItemKind.Function,
  setting: languages.CompletionItemKind.Property,
  keyword: languages.CompletionItemKind.Keyword,
};

languages.register({ id: LANGUAGE });
languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: "--" },
  brackets: [["(", ")"]],
  colorizedBracketPairs: [],
});
languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: ["."],
  async provideCompletionItems(model, position) {
    const end = model.getOffsetAt(position);
    const { start, items } = await completers.get(model)!(model.getValue(), end);
    const range = new Range(position.lineNumber, position.column - (end - start), position.lineNumber, position.column);
    return {
      suggestions: items.map(({ kind, name, detail, help }, index) => ({
        label: { label: name, description: detail },
        kind: KINDS[kind],
        documentation: help,
        insertText: name,
        sortText: String(index).padStart(6, "0"),
        range,
      })),
    };
  },
});
