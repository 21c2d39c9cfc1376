import { inflate } from "./inflate";
import { fetchSite, site } from "./site";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiles the engine as it downloads, once for all workers. A failure is tried again next time. */
export function engineModule(): Promise<WebAssembly.Module> {
  compiled ??= fetchSite(site.data.engine?.url ?? "")
    .then((gzipped) => WebAssembly.compileStreaming(inflate(gzipped, "application/wasm")))
    .catch((error) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}
