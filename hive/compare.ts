import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { connectCluster, type Cluster } from "../lib/cluster/cluster";
import { openDatabase } from "../lib/duckdb/open-node";
import { t } from "../lib/types/message";
import { SqlError } from "../lib/types/sql-error";
import { writeCases, type Step } from "./cases";
import { recorded, unmatchedRows, type Recorded } from "./compare/answers";
import { generate } from "./compare/generate";
import { judge, VERDICTS, type Engines, type Judgement, type Verdict } from "./compare/judge";
import { askShuffleLab, DATA_FOLDER } from "./compare/shuffle-lab";
import { tableFiles, tableStatements } from "./compare/tables";

interface Options {
  seed: number;
  count: number;
  jobs: number;
  port: number;
  record?: string;
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError(t("compare.badNumber"));
  return Number(text);
}

const command = new Command("npm run hive:compare --")
  .description(t("compare.help"))
  .requiredOption("--seed <number>", t("compare.seedHelp"), wholeNumber)
  .option("--count <number>", t("compare.countHelp"), wholeNumber, 2000)
  .option("--jobs <percent>", t("compare.jobsHelp"), wholeNumber, 15)
  .option("--port <number>", t("compare.portHelp"), wholeNumber, 10000)
  .option("--record <file>", t("compare.recordHelp"))
  .parse();

async function must(cluster: Cluster, statement: string): Promise<string> {
  const { result, error } = await cluster.execute(statement);
  if (error) throw new SqlError(error);
  return result?.rows[0]?.[0] ?? "";
}

async function askHive(cluster: Cluster, sql: string, settings: string[]): Promise<Recorded> {
  for (const setting of settings) await must(cluster, `SET ${setting}`);
  const answer = await cluster.execute(sql);
  // Without Hive's own words the connection failed, which is no answer.
  if (answer.error && answer.error.engineText === undefined) throw new SqlError(answer.error);
  for (const setting of settings) await must(cluster, `RESET ${setting.replace(/=.*/, "")}`);
  return recorded(answer);
}

function show(index: number, { verdict, query, hive, ours, settings = [] }: Judgement): void {
  const [missing, extra] = unmatchedRows(hive, ours, query.ordered);
  const brief = (answer: Recorded, rows: unknown[]): string =>
    answer.engineText ?? JSON.stringify([answer.types, ...rows.slice(0, 3)]);
  const answers = { hive: brief(hive, missing), ours: brief(ours, extra) };
  console.log(
    t("compare.case", {
      index: String(index),
      verdict: t(`compare.${verdict}`),
      settings: settings.join(" "),
      sql: query.sql,
      ...answers,
    }),
  );
}

async function compare(
  cluster: Cluster,
  { seed, count, jobs, record }: Options,
  files: Record<string, string>,
): Promise<Verdict[]> {
  const engines: Engines = {
    hive: (sql, settings) => askHive(cluster, sql, settings),
    ours: await askShuffleLab(await openDatabase(), files, tableStatements(DATA_FOLDER)),
  };
  const verdicts: Verdict[] = [];
  const steps: Step[] = tableStatements(DATA_FOLDER).map((sql) => ({ sql }));
  for (let index = 0; index < count; index++) {
    const judgement = await judge(generate(seed, index, jobs), engines);
    const { verdict, query, hive } = judgement;
    verdicts.push(verdict);
    if (verdict === "agree" || verdict === "bothFailed" || verdict === "different" || verdict === "failed") {
      steps.push({ sql: query.sql, ordered: query.ordered, ...hive });
    }
    if (verdict !== "agree" && verdict !== "bothFailed") show(index, judgement);
  }
  if (record) {
    const version = (await must(cluster, "SELECT version()")).replace(/ .*/, "");
    const engine = (await must(cluster, "SET hive.execution.engine")).replace(/.*=/, "");
    writeCases(record, [{ name: `seed-${seed}`, dialect: "hive", recordedOn: { version, engine }, files, steps }]);
  }
  return verdicts;
}

/** Gives the local Hive the seed's tables in a database of their own, and removes them afterwards. */
async function run(options: Options): Promise<void> {
  const cluster = await connectCluster(`hive2://127.0.0.1:${options.port}`);
  const root = mkdtempSync(join(tmpdir(), "shuffle-lab-compare-"));
  const database = `compare_${process.pid}_${Date.now()}`;
  const files = tableFiles(options.seed, DATA_FOLDER);
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const setup = [`CREATE DATABASE ${database}`, `USE ${database}`, ...tableStatements(join(root, DATA_FOLDER))];
    for (const statement of setup) await must(cluster, statement);
    const verdicts = await compare(cluster, options, files);
    for (const verdict of VERDICTS) {
      const count = verdicts.filter((each) => each === verdict).length;
      console.log(t("compare.total", { count, verdict: t(`compare.${verdict}`) }));
    }
    process.exitCode = Number(verdicts.includes("different") || verdicts.includes("failed"));
  } finally {
    await cluster.execute(`DROP DATABASE IF EXISTS ${database} CASCADE`);
    await cluster.close();
    rmSync(root, { recursive: true, force: true });
  }
}

await run(command.opts()).catch((error: Error) => command.error(error.message));
