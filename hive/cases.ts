import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";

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

export const readCases = (path: string): Case[] =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => testCase.parse(JSON.parse(line)));

export const writeCases = (path: string, cases: Case[]): void =>
  writeFileSync(path, cases.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
