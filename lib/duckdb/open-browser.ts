import { BROWSER_RUNTIME, createDuckDB, VoidLogger } from "@duckdb/duckdb-wasm/dist/duckdb-browser-blocking.mjs";
import { Database } from "./database";

/** Starts DuckDB in the calling worker. */
export async function openDatabase(wasmUrl: string, onProgress: (bytesLoaded: number) => void): Promise<Database> {
  const bundle = { mainModule: wasmUrl, mainWorker: "" };
  const bindings = await createDuckDB({ mvp: bundle, eh: bundle }, new VoidLogger(), BROWSER_RUNTIME);
  await new Promise((resolve, reject) => {
    // A failed download never settles `instantiate`; it only leaves a rejection unhandled.
    const onRejection = (event: PromiseRejectionEvent): void => {
      event.preventDefault();
      reject(event.reason);
    };
    addEventListener("unhandledrejection", onRejection, { once: true });
    bindings.instantiate(({ bytesLoaded }) => onProgress(bytesLoaded)).then(resolve, reject);
  });
  return new Database(bindings);
}
