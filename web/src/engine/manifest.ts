/** Written into the page by tools/site. */
interface Site {
  version: string;
  single: boolean;
  /** The wasm modules and the packs, by names such as "engine" and "wordnet". */
  data: Record<string, { url: string; size: number }>;
  /** The files that keep their names: examples, licences and icons. */
  extras: string[];
  /** Where the single file can be downloaded. */
  download?: string;
}

export const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const WHOLE_ENGINE = "engine";
/** A smaller build, with only what the Cluster view calls. */
export const OPENING_ENGINE = "engine-opening";

const opensOnCluster = /^(#?$|#cluster)/.test(location.hash);
export const firstEngine = opensOnCluster && OPENING_ENGINE in site.data ? OPENING_ENGINE : WHOLE_ENGINE;
