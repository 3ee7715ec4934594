import { Command } from "commander";
import { sqlCommand } from "./sql/command";

await new Command("shuffle-lab").addCommand(sqlCommand).parseAsync();
