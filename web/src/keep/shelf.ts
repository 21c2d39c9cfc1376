import { clear, createStore, delMany, get, getMany, promisifyRequest } from "idb-keyval";
import type { Files } from "./files";
import type { State } from "./kept";
import { VERSION, type Work } from "./project";

// The shelf is the browser's storage: a record for each piece of work, and its files beside it.

export interface Shelved {
  id: string;
  version: number;
  savedAt: number;
  /** The start of each of its texts, to know it by. */
  excerpts: string[];
  state: State;
  fileNames: string[];
}

// Sites that share an origin, as on GitHub Pages, each get their own shelf.
export const SHELF_NAME = `senselab:${location.pathname.replace(/index\.html$/, "")}`;
const records = createStore(`${SHELF_NAME}:work`, "work");
const EXCERPT_BYTES = 160;

const fileKey = (id: string, name: string) => [id, name];

/** A saved model is text only in its first line. */
const excerptOf = (bytes: Uint8Array) =>
  new TextDecoder().decode(bytes.subarray(0, EXCERPT_BYTES)).replace(/[^\P{Cc}\s].*/su, "");

/** Stores work in one transaction. Files that the record already has are not written again. */
export function shelve(id: string, { state, files }: Work): Promise<void> {
  const texts = Object.values(files).filter((bytes) => bytes.length > 0);
  const excerpts = texts.map(excerptOf);
  const record: Shelved = { id, version: VERSION, savedAt: Date.now(), excerpts, state, fileNames: Object.keys(files) };
  return records("readwrite", (store) => {
    const before = store.get(id);
    before.onsuccess = () => {
      const had = (before.result as Shelved | undefined)?.fileNames ?? [];
      for (const name of had) if (!files[name]) store.delete(fileKey(id, name));
      for (const [name, bytes] of Object.entries(files)) if (!had.includes(name)) store.put(bytes, fileKey(id, name));
      store.put(record, id);
      // Left to itself it waits to hear back from each write, and a reload meanwhile would undo them all.
      store.transaction.commit();
    };
    return promisifyRequest(store.transaction);
  });
}

export async function unshelve(id: string): Promise<Work | undefined> {
  const record = await get<Shelved>(id, records);
  if (!record) return undefined;
  const contents = await getMany<Files[string]>(
    record.fileNames.map((name) => fileKey(id, name)) as IDBValidKey[],
    records,
  );
  return { state: record.state, files: Object.fromEntries(contents.map((bytes, i) => [record.fileNames[i], bytes])) };
}

/** All stored work, newest first. */
export async function listShelf(): Promise<Shelved[]> {
  // Arrays sort after strings, so this range passes over the files.
  const all: Shelved[] = await records("readonly", (store) =>
    promisifyRequest(store.getAll(IDBKeyRange.upperBound([], true))),
  );
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export function discard({ id, fileNames }: Shelved): Promise<void> {
  return delMany([id, ...fileNames.map((name) => fileKey(id, name))], records);
}

export function clearShelf(): Promise<void> {
  return clear(records);
}
