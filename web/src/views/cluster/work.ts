// The student's own work and whatever they are visiting lie in separate slots, so neither replaces the other.
import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import type { ClusterRequest } from "../../engine/api.gen";
import { type Example, examples } from "../../examples";
import type { Source } from "../../input";
import { keepFile, kept } from "../../keep";
import { navigate } from "../../shell";
import { type Job, jobSchema, requestOf } from "./job";
import { noteCarried, notePins, pinsFor } from "./pins";
import { Player } from "./player";

export { requestOf };

const showsOwn = kept("cluster.showsOwn", v.boolean(), false);
const own = kept("cluster.own", jobSchema, { method: "guided" }, () => showsOwn.value);
/** An example, or text sent from another view. Unset, it is the gallery's first example. */
const visit = kept(
  "cluster.visit",
  v.optional(v.object({ example: v.optional(v.string()), job: jobSchema })),
  undefined,
  () => !showsOwn.value,
);

export const comparing = kept("cluster.compare", v.boolean(), false);
export const player = new Player();

const visiting = computed(() => {
  const opening = examples.value[0];
  return visit.value ?? (opening && { example: opening.id, job: requestOf(opening) });
});

export const isOwn = computed(() => showsOwn.value);
export const hasOwnText = computed(() => own.value.source !== undefined);
export const job = computed<Job>(() => (showsOwn.value ? own.value : (visiting.value?.job ?? { method: "paper" })));

const request = computed(() => {
  const { source, ...rest } = job.value;
  return source && { source, ...rest };
});

export const currentRequest = (): ClusterRequest | undefined => request.value;

export const currentExample = (): Example | undefined =>
  showsOwn.value ? undefined : examples.value.find(({ id }) => id === visiting.value?.example);

/** Changes the job on screen, and shows where the new run ends. */
export function update(change: Partial<Job>): void {
  const changed = { ...job.value, start: undefined, ...change };
  batch(() => {
    if (showsOwn.value) own.value = changed;
    else visit.value = { example: visiting.value?.example, job: changed };
    player.finish();
  });
}

/** Pins the student's sentences again, after their text has changed. */
export async function carryPins(): Promise<void> {
  const { source } = own.value;
  noteCarried(own.value);
  const pins = source && (await pinsFor(source));
  if (!pins || own.value.source !== source) return;
  own.value = { ...own.value, pins };
  noteCarried(own.value);
}

/** Takes what was typed, pasted or dropped as the student's own sentences. */
export function setOwnSource(source: Source | undefined): void {
  const { source: before, pins, method, language, senses } = own.value;
  // An emptied field is a fresh start, unless that would lose senses that the student wrote.
  const keepsChoices = source || senses?.some(({ label, description }) => label || description);
  const isSameText =
    source?.file === before?.file && JSON.stringify(source?.options) === JSON.stringify(before?.options);
  if (!isSameText) notePins(own.value);
  batch(() => {
    showsOwn.value = true;
    if (keepsChoices) update({ source, pins: isSameText ? pins : undefined });
    else own.value = { method, language };
  });
  if (!isSameText) void carryPins();
}

export function backToOwn(): void {
  batch(() => {
    showsOwn.value = true;
    player.finish();
  });
}

function openVisit(job: Job, example?: string): void {
  batch(() => {
    visit.value = { example, job };
    showsOwn.value = false;
    player.replay();
  });
}

export const openExample = (example: Example) => openVisit(requestOf(example), example.id);

/** Makes what is being visited the student's own, with this source. It replaces their earlier text. */
export function adopt(source: Source): void {
  batch(() => {
    own.value = { ...job.value, source, keepOtherPos: undefined };
    backToOwn();
  });
}

interface Handover extends Partial<Omit<Job, "source">> {
  text?: string;
  /** A name from keepFile. */
  file?: string;
}

/** Shows text from another view in Cluster, leaving the student's own sentences as they are. */
export function openInCluster({ text = "", file, ...settings }: Handover): void {
  openVisit({ method: "guided", ...settings, source: { file: file ?? keepFile(text), options: {} } });
  navigate("cluster");
}
