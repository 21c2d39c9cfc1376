import { adoptFiles, type Files, filesIn, releaseFilesExcept } from "./files";
import { currentState, replaceState, type State, whenStateChanges } from "./kept";
import { linkedWork } from "./link";
import { opened, trouble } from "./notices";
import { decodeProject, NewerFormatError, type Project, type Work } from "./project";
import { losesText } from "./replacement";
import { clearShelf, listShelf, SHELF_NAME, shelve, unshelve } from "./shelf";

// A tab writes only to a record that it owns. Work that it merely opened is copied on its first change,
// so two tabs never overwrite each other, and a link or project never overwrites anything.
// Text that is pasted over stays behind in its record in the same way.

interface Place {
  id: string;
  owned: boolean;
}

const PLACE_KEY = `${SHELF_NAME}:place`;
const newPlace = (): Place => ({ id: crypto.getRandomValues(new Uint32Array(3)).join("-"), owned: true });

let place = newPlace();
let savedFiles: Files = {};
let clearing = false;
const otherTabs = new BroadcastChannel(SHELF_NAME);

export const currentWorkId = () => place.id;

export function currentWork(): Work {
  const state = currentState();
  return { state, files: filesIn(state) };
}

// Ownership is written down only while the page is away: a duplicated tab copies this storage.
function notePlace(leaving: boolean): void {
  if (!clearing) sessionStorage.setItem(PLACE_KEY, JSON.stringify({ id: place.id, owned: leaving && place.owned }));
}

async function save(): Promise<void> {
  if (clearing) return;
  const work = currentWork();
  releaseFilesExcept(Object.keys(work.files));
  if (!place.owned || losesText(savedFiles, work.files)) place = newPlace();
  savedFiles = work.files;
  try {
    notePlace(false);
    await shelve(place.id, work);
    if (trouble.peek() === "storage") trouble.value = undefined;
  } catch {
    trouble.value = "storage";
  }
}

let saveQueued = false;
function saveSoon(): void {
  if (saveQueued) return;
  saveQueued = true;
  queueMicrotask(() => {
    saveQueued = false;
    void save();
  });
}

/** The theme and the interface language belong to the reader, not to the work. */
function withOwnPreferences(state: State): State {
  const isPreference = ([key]: [string, unknown]) => key.startsWith("shell.");
  const work = Object.entries(state).filter((entry) => !isPreference(entry));
  return Object.fromEntries([...work, ...Object.entries(currentState()).filter(isPreference)]);
}

function switchTo(next: Place, { state, files }: Work): Promise<void> {
  place = next;
  savedFiles = {};
  trouble.value = undefined;
  replaceState(withOwnPreferences(adoptFiles(state, files)));
  return save();
}

function open(from: "link" | "project" | "earlier", work: Work): Promise<void> {
  const left = { place, work: currentWork() };
  const back = () => {
    opened.value = undefined;
    void switchTo(left.place, left.work);
  };
  const hadText = Object.keys(left.work.files).length > 0;
  opened.value = hadText ? { from, back } : { from };
  return switchTo(newPlace(), work);
}

async function openDecoded(from: "link" | "project", decoding: Promise<Project>): Promise<void> {
  try {
    const project = await decoding;
    await open(from, project);
    if (from === "project") location.hash = project.view;
  } catch (error) {
    trouble.value = error instanceof NewerFormatError ? "newer-format" : `damaged-${from}`;
  }
}

export const openProject = (file: Blob) => openDecoded("project", decodeProject(file));

export async function openEarlier(id: string): Promise<void> {
  const work = await unshelve(id);
  if (work) await open("earlier", work);
}

async function openLinkedWork(): Promise<void> {
  const decoding = linkedWork();
  if (!decoding) return;
  await openDecoded("link", decoding);
  // Only once it is stored: a reload must neither lose the link nor open it over later changes.
  history.replaceState(null, "", location.hash.split("?")[0]);
}

function startAfresh(): void {
  clearing = true;
  sessionStorage.removeItem(PLACE_KEY);
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** Removes all work from this browser, and from the tabs that have it open. */
export async function clearEverything(): Promise<void> {
  clearing = true;
  otherTabs.postMessage("clear");
  await clearShelf().finally(startAfresh);
}

async function resume(): Promise<void> {
  const noted: Place | null = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
  const id = noted?.id ?? (await listShelf())[0]?.id;
  const work = id === undefined ? undefined : await unshelve(id);
  if (id !== undefined && work) {
    place = { id, owned: noted?.owned ?? false };
    replaceState(adoptFiles(work.state, work.files));
    savedFiles = currentWork().files;
    notePlace(false);
  }
  addEventListener("pagehide", () => notePlace(true));
  addEventListener("pageshow", () => notePlace(false));
}

/** Brings back this tab's work, or the latest, then opens a link if the address has one. Never rejects. */
export async function restoreWork(): Promise<void> {
  await resume().catch(() => {
    trouble.value = "storage";
  });
  await openLinkedWork();
  whenStateChanges(saveSoon);
  addEventListener("hashchange", openLinkedWork);
  otherTabs.onmessage = startAfresh;
}
