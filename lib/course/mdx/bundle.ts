import { basename, dirname, resolve } from "node:path";
import type { BuildFailure } from "esbuild";
import type { Root } from "mdast";
import { bundleMDX } from "mdx-bundler";
import rehypeSlug from "rehype-slug";
import remarkGfm from "remark-gfm";
import { CourseError, mistake } from "../mistake";

const IMAGES = [".svg", ".png", ".jpg", ".jpeg", ".webp"];

/**
 * Compiles a page to the body of a function that takes `React`, `ReactDOM` and `_jsx_runtime` and returns the module.
 * `transform` may change the page's tree first.
 */
export async function bundlePage(file: string, transform: (tree: Root) => Promise<void>): Promise<string> {
  // esbuild would flatten an error thrown by a plugin into text.
  let thrown: unknown;
  const plugin =
    () =>
    async (tree: Root, { path }: { path: string }) => {
      if (basename(path) === basename(file)) await transform(tree).catch((error) => (thrown = error));
    };
  const { code } = await bundleMDX({
    file,
    cwd: dirname(file),
    // Front matter is read by our own parser, which knows line numbers and runs no code.
    grayMatterOptions: (options) => ({ ...options, delimiters: "\0" }),
    mdxOptions: (options) => ({
      ...options,
      remarkPlugins: [options.remarkPlugins![0]!, remarkGfm, plugin],
      rehypePlugins: [rehypeSlug],
    }),
    esbuildOptions: (options) => ({
      ...options,
      logLevel: "silent",
      loader: Object.fromEntries(IMAGES.map((extension) => [extension, "dataurl"])),
    }),
  }).catch((error: Partial<BuildFailure>) => {
    if (thrown || !error.errors) throw thrown ?? error;
    throw new CourseError(
      error.errors.map(({ location, text, detail }) => {
        const at = { file: resolve(dirname(file), location?.file ?? file), line: location?.line || 1 };
        return mistake(at, "course.verbatim", { detail: detail?.cause?.reason ?? text });
      }),
    );
  });
  if (thrown) throw thrown;
  return code;
}
