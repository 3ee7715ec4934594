import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { filesUnder } from "./files";

// The best quality would take minutes on DuckDB; this takes two seconds.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Puts a `.br` and a `.gz` beside each file that gains from it. */
export async function compressSite(folder: string): Promise<void> {
  for (const file of filesUnder(folder).filter((file) => /\.(html|css|js|json|txt|svg|wasm|ttf)$/.test(file))) {
    const content = await readFile(file);
    await Promise.all([
      promisify(brotliCompress)(content, BROTLI).then((packed) => writeFile(`${file}.br`, packed)),
      promisify(gzip)(content).then((packed) => writeFile(`${file}.gz`, packed)),
    ]);
  }
}
