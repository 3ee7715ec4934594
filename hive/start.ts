import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { t } from "../lib/types/message";
import { startHive } from "./local-hive";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError(t("cluster.local.badPort"));
  return Number(text);
}

const command = new Command("npm run hive --")
  .description(t("cluster.local.help"))
  .option("--port <number>", t("cluster.local.portHelp"), parsePort, 10000)
  .parse();

const hive = await startHive(command.opts().port).catch((error: Error) => command.error(error.message));
console.log(t("cluster.local.ready", { url: hive.url, state: hive.state }));

let stopping = false;
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => {
    stopping = true;
    void hive.stop();
  });
}
await hive.ended;
if (!stopping) command.error(t("cluster.local.ended", { log: join(hive.state, "hive.log") }));
