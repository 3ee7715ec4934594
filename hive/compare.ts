import { Command, InvalidArgumentError } from "commander";
import { openDatabase } from "../lib/duckdb/open-node";
import { t } from "../lib/types/message";
import { writeCases, type Step } from "./cases";
import { unmatchedRows, type Recorded } from "./compare/answers";
import { generate } from "./compare/generate";
import { judge, VERDICTS, type Engines, type Judgement, type Verdict } from "./compare/judge";
import { Reference } from "./compare/reference";
import { askShuffleLab } from "./compare/shuffle-lab";
import { DATA_FOLDER, tableFiles, tableStatements } from "./compare/tables";

interface Options {
  seed: number;
  count: number;
  jobs: number;
  record?: string;
}

const UNRECORDED: Verdict[] = ["refused", "hiveDefect", "hiveHung"];

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError(t("compare.badNumber"));
  return Number(text);
}

const command = new Command("npm run hive:compare --")
  .description(t("compare.help"))
  .requiredOption("--seed <number>", t("compare.seedHelp"), wholeNumber)
  .option("--count <number>", t("compare.countHelp"), wholeNumber, 2000)
  .option("--jobs <percent>", t("compare.jobsHelp"), wholeNumber, 15)
  .option("--record <file>", t("compare.recordHelp"))
  .parse();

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
  hive: Reference,
  { seed, count, jobs, record }: Options,
  files: Record<string, string>,
): Promise<void> {
  const setup = tableStatements(DATA_FOLDER);
  const engines: Engines = {
    hive: (sql, settings) => hive.ask(sql, settings),
    ours: await askShuffleLab(await openDatabase(), files, setup),
  };
  const verdicts: Verdict[] = [];
  const steps: Step[] = setup.map((sql) => ({ sql }));
  for (let index = 0; index < count; index++) {
    const judgement = await judge(generate(seed, index, jobs), engines);
    const { verdict, query } = judgement;
    verdicts.push(verdict);
    if (!UNRECORDED.includes(verdict)) steps.push({ sql: query.sql, ordered: query.ordered, ...judgement.hive });
    if (verdict !== "agree" && verdict !== "bothFailed") show(index, judgement);
  }
  for (const verdict of VERDICTS) {
    const total = verdicts.filter((each) => each === verdict).length;
    console.log(t("compare.total", { count: total, verdict: t(`compare.${verdict}`) }));
  }
  if (record)
    writeCases(record, [{ name: `seed-${seed}`, dialect: "hive", recordedOn: await hive.describe(), files, steps }]);
  process.exitCode = Number(verdicts.includes("different") || verdicts.includes("failed"));
}

async function run(options: Options): Promise<void> {
  const files = tableFiles(options.seed, DATA_FOLDER);
  const hive = new Reference(files);
  await compare(hive, options, files).finally(() => hive.stop());
}

await run(command.opts()).catch((error: Error) => command.error(error.message));
