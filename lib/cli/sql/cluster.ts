import { connectCluster } from "../../cluster/cluster";
import { grammars } from "../../sql/grammar";
import { splitScript } from "../../sql/script";
import type { Runner, SqlOptions } from "./run";

/** Sends each script's statements, as typed, to a session of its own on a real HiveServer2. */
export const clusterRunner =
  (url: string, { keepGoing }: SqlOptions): Runner =>
  async ({ text }, report) => {
    const cluster = await connectCluster(url);
    try {
      for (const [index, span] of splitScript(text, grammars.hive).entries()) {
        const { result, error } = await cluster.execute(text.slice(span.start, span.end));
        const within = error?.span && { start: span.start + error.span.start, end: span.start + error.span.end };
        report({ statement: index + 1, span, notices: [], result, error: error && { ...error, span: within ?? span } });
        if (error && !keepGoing) return;
      }
    } finally {
      await cluster.close();
    }
  };
