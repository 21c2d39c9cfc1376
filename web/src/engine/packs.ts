import { downloads, fetchSite, site } from "./site";

const STALLED_MS = 30_000;
const underWay = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
/** Packs that failed once: the browser's cache may hold the bad copy. */
const suspect = new Set<string>();

export function distrust(name: string) {
  suspect.add(name);
}

/** Downloads a pack, still gzipped. Callers that ask at the same time share one download. */
export function fetchPack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const started = underWay.get(name) ?? download(name).finally(() => underWay.delete(name));
  underWay.set(name, started);
  return started;
}

async function download(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = site.data[name];
  if (!file) throw new Error(`this site has no pack ${name}`);
  const others = () => downloads.peek().filter((other) => other.name !== name);
  const stalled = new AbortController();
  let watchdog = 0;
  let loaded = 0;
  const report = () => {
    downloads.value = [...others(), { name, loaded, total: file.size }].sort((a, b) => a.name.localeCompare(b.name));
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  try {
    report();
    const cache = suspect.has(name) ? "reload" : "default";
    const reader = (await fetchSite(file.url, { signal: stalled.signal, cache })).body?.getReader();
    const bytes = new Uint8Array(file.size);
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, loaded);
      loaded += chunk.value.length;
      report();
    }
    if (loaded < file.size) throw new Error(`${file.url} was cut short`);
    suspect.delete(name);
    return bytes;
  } catch (error) {
    distrust(name);
    throw error;
  } finally {
    clearTimeout(watchdog);
    downloads.value = others();
  }
}
