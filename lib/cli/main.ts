import { Command, InvalidArgumentError, Option } from "commander";
import { t } from "../types/message";
import { printFailure } from "./failure";
import { sqlCommand } from "./sql/command";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError(t("cli.badPort"));
  return Number(text);
}

const portOption = new Option("-p, --port <port>", t("cli.help.port")).default(3000).argParser(parsePort);
const program = new Command("shuffle-lab").description(t("cli.help"));

const courseCommand = (name: "start" | "dev" | "build" | "check"): Command =>
  program
    .command(name)
    .description(t(`cli.help.${name}`))
    .argument("[course]", t("cli.help.course"));

// Each command is loaded when it is called, so that none waits for another's libraries.
courseCommand("start")
  .addOption(portOption)
  .action(async (folder, options) => (await import("./start")).start(folder, options));
courseCommand("dev")
  .addOption(portOption)
  .action(async (folder, options) => (await import("./dev")).dev(folder, options));
courseCommand("build").action(async (folder) => (await import("./build")).build(folder));
courseCommand("check")
  .option("-l, --lesson <slug>", t("cli.help.lesson"), (slug, earlier: string[] = []) => [...earlier, slug])
  .option("-s, --show", t("cli.help.show"))
  .action(async (folder, options) => (await import("./check")).check(folder, options));
program.addCommand(sqlCommand);

try {
  await program.parseAsync();
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
}
