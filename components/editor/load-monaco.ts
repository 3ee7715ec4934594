import { assets } from "@generated/course";
import type { MountEditor } from "./editor-api";

let loading: Promise<MountEditor> | undefined;

function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Fetches Monaco once. After a failure the next call tries again. */
export function loadMonaco(): Promise<MountEditor> {
  loading ??= Promise.all([import(/* turbopackIgnore: true */ assets.editor), loadStyles(assets.editorStyles)]).then(
    ([module]) => module.mountEditor,
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
