import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { connectCluster, type Cluster } from "../../lib/cluster/cluster";
import { SqlError } from "../../lib/types/sql-error";
import { startHive, type LocalHive } from "../local-hive";
import { recorded, type Recorded } from "./answers";
import { HUNG } from "./judge";
import { DATA_FOLDER, tableStatements } from "./tables";

const PATIENCE_MILLISECONDS = 60_000;

async function firstCell(cluster: Cluster, statement: string): Promise<string> {
  const { result, error } = await cluster.execute(statement);
  if (error) throw new SqlError(error);
  return result?.rows[0]?.[0] ?? "";
}

/** A private Hive with the generator's tables. It starts when first asked, and again after a query hangs it. */
export class Reference {
  private server?: LocalHive;
  private cluster?: Cluster;

  constructor(private readonly files: Record<string, string>) {}

  async ask(sql: string, settings: string[]): Promise<Recorded> {
    const cluster = await this.session();
    for (const setting of settings) await firstCell(cluster, `SET ${setting}`);
    const answer = await Promise.race([cluster.execute(sql), pause(PATIENCE_MILLISECONDS, undefined, { ref: false })]);
    if (!answer) {
      await this.stop();
      return { error: HUNG };
    }
    // Without Hive's own words the connection failed, which is no answer.
    if (answer.error && answer.error.engineText === undefined) throw new SqlError(answer.error);
    for (const setting of settings) await firstCell(cluster, `RESET ${setting.replace(/=.*/, "")}`);
    return recorded(answer);
  }

  async describe(): Promise<{ version: string; engine: string }> {
    const cluster = await this.session();
    return {
      version: (await firstCell(cluster, "SELECT version()")).replace(/ .*/, ""),
      engine: (await firstCell(cluster, "SET hive.execution.engine")).replace(/.*=/, ""),
    };
  }

  async stop(): Promise<void> {
    await this.server?.stop();
    await this.cluster?.close();
    this.server = this.cluster = undefined;
  }

  private async session(): Promise<Cluster> {
    if (this.cluster) return this.cluster;
    const { url, state } = (this.server = await startHive(0));
    for (const [path, text] of Object.entries(this.files)) {
      mkdirSync(dirname(join(state, path)), { recursive: true });
      writeFileSync(join(state, path), text);
    }
    this.cluster = await connectCluster(url);
    for (const statement of tableStatements(join(state, DATA_FOLDER))) await firstCell(this.cluster, statement);
    return this.cluster;
  }
}
