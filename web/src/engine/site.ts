// The site's own files, which lie beside the page or, in the single file, inside it.
import { signal } from "@preact/signals";

/** Written into the page by tools/site. */
interface Site {
  version: string;
  single: boolean;
  /** The wasm module and the packs, by names such as "engine" and "wordnet". */
  data: Record<string, { url: string; size: number }>;
  /** The files that keep their names: examples, licences and icons. */
  extras: string[];
  /** Where the single file can be downloaded. */
  download?: string;
}

export const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export interface Download {
  name: string;
  loaded: number;
  total: number;
}

/** The packs that are on their way. */
export const downloads = signal<Download[]>([]);

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** The page starts before the browser has read all of the single file. */
async function embedded(path: string): Promise<string> {
  const find = () => document.getElementById(`/${path}`);
  if (!find()?.nextSibling && document.readyState === "loading") await parsed;
  const element = find();
  if (!element) throw new Error(`${path} is not in this file`);
  return `data:application/octet-stream;base64,${element.textContent}`;
}

export async function fetchSite(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(site.single ? await embedded(path) : path, init);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** Reads a file such as "examples/index.json". */
export async function siteFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const url = path.split("/").map(encodeURIComponent).join("/");
  return new Uint8Array(await (await fetchSite(site.single ? path : url)).arrayBuffer());
}
