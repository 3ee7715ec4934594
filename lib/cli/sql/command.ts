import { Command } from "commander";

export const sqlCommand = new Command("sql");
