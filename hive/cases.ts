import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { runtimeError } from "../lib/types/sql-error";

const step = z.object({
  sql: z.string(),
  /** Whether the order of the rows is part of the answer. Written by the case's author; the rest is recorded. */
  ordered: z.boolean().optional(),
  names: z.array(z.string()).optional(),
  types: z.array(z.string()).optional(),
  rows: z.array(z.array(z.string().nullable())).optional(),
  error: z.string().optional(),
  engineText: z.string().optional(),
});

const testCase = z.object({
  name: z.string(),
  dialect: z.literal("hive"),
  recordedOn: z.object({ version: z.string(), engine: z.string() }).optional(),
  files: z.record(z.string().regex(/^\/data(\/(?!\.\.(\/|$))[^/]+)+$/), z.string()).optional(),
  steps: z.array(step),
});

export type Step = z.infer<typeof step>;
export type Case = z.infer<typeof testCase>;

export function readCases(path: string): Case[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [testCase.parse(JSON.parse(line))] : [];
    } catch (error) {
      const detail = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      throw runtimeError("cluster.record.badCase", { path, line: index + 1, detail });
    }
  });
}

export const writeCases = (path: string, cases: Case[]): void =>
  writeFileSync(path, cases.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
