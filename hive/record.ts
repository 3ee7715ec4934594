import { Command } from "commander";
import { t } from "../lib/types/message";
import { readCases, writeCases } from "./cases";
import { startHive } from "./local-hive";
import { recordCase } from "./record-case";

const command = new Command("npm run hive:record --")
  .description(t("cluster.record.help"))
  .argument("<files...>", t("cluster.record.filesHelp"))
  .option("--new", t("cluster.record.newHelp"))
  .parse();

async function recordFiles(paths: string[], onlyNew: boolean): Promise<void> {
  const files = paths.map((path) => ({ path, cases: readCases(path) }));
  const hive = await startHive(0);
  try {
    for (const { path, cases } of files) {
      for (const [index, testCase] of cases.entries()) {
        if (onlyNew && testCase.recordedOn) continue;
        cases[index] = await recordCase(hive, testCase);
        writeCases(path, cases);
        console.log(t("cluster.record.done", { path, name: testCase.name }));
      }
    }
  } finally {
    await hive.stop();
  }
}

await recordFiles(command.args, Boolean(command.opts().new)).catch((error: Error) => command.error(error.message));
